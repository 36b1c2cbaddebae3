#include "draw.hpp"

int main(int argc, char** argv) {
    return kit::visualizer_main(argc, argv, copperfield::read_input, copperfield::check,
                                copperfield::draw);
}
