#include "draw.hpp"

#include "kit/visualizer.hpp"

int main(int argc, char** argv) {
    return kit::visualizer_main(argc, argv, chessboard::read_input, chessboard::check,
                                chessboard::draw);
}
