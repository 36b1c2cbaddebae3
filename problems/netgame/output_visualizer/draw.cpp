#include "draw.hpp"

int main(int argc, char** argv) {
    return kit::visualizer_main(argc, argv, netgame::read_input, netgame::check, netgame::draw);
}
