#include "draw.hpp"

#include "kit/visualizer.hpp"

int main(int argc, char** argv) {
    return kit::visualizer_main(argc, argv, dragons::read_input, dragons::check, dragons::draw);
}
