// A different trick, with thousands of rounds: clears the diagonals from the far corner towards
// cell 1. An odd round opens each diagonal. Even rounds keep the finger's colour, so while the even
// numbers last, every further cell of the diagonal gets a round of its own.
#include <algorithm>
#include <iostream>

int main() {
    int side = 0;
    std::cin >> side;

    int odd_moves = 9999;
    int even_moves = 10000;
    for (int diagonal = 2 * side - 2; diagonal > 0; --diagonal) {
        std::cout << odd_moves;
        odd_moves -= 2;
        const int top = std::max(0, diagonal - side + 1);
        for (int row = top; row <= std::min(diagonal, side - 1); ++row) {
            if (row > top && even_moves >= 2 * side) {
                std::cout << '\n' << even_moves;
                even_moves -= 2;
            }
            std::cout << ' ' << row * side + (diagonal - row) + 1;
        }
        std::cout << '\n';
    }
    return 0;
}
