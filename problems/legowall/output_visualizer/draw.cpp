#include "draw.hpp"

int main(int argc, char** argv) {
    return kit::visualizer_main(argc, argv, legowall::read_input, legowall::check, legowall::draw);
}
