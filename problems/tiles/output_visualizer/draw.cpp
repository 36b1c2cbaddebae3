#include "draw.hpp"

#include "kit/visualizer.hpp"

int main(int argc, char** argv) {
    return kit::visualizer_main(argc, argv, tiles::read_input, tiles::check, tiles::draw);
}
