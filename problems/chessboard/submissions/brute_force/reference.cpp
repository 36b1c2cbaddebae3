// Tries every set of cells, smaller sets first, until repainting one leaves no equal neighbours.
// Time: up to 2^(NM) sets.
#include <algorithm>
#include <iostream>
#include <vector>

namespace {

// Cells are numbered by rows, from 0.
bool is_proper(const std::vector<int>& black, const std::vector<int>& repainted, int width) {
    const auto colour = [&](int cell) { return black[cell] ^ repainted[cell]; };
    const int cells = black.size();
    for (int cell = 0; cell < cells; ++cell) {
        if (cell % width > 0 && colour(cell) == colour(cell - 1)) return false;
        if (cell >= width && colour(cell) == colour(cell - width)) return false;
    }
    return true;
}

std::vector<int> smallest_set(const std::vector<int>& black, int width) {
    for (int count = 0;; ++count) {
        std::vector<int> repainted(black.size());
        std::fill_n(repainted.begin(), count, 1);
        do {
            if (is_proper(black, repainted, width)) return repainted;
        } while (std::prev_permutation(repainted.begin(), repainted.end()));
    }
}

}  // namespace

int main() {
    int height = 0;
    int width = 0;
    std::cin >> height >> width;
    std::vector<int> black(height * width);
    for (int& cell : black) {
        char colour = 0;
        std::cin >> colour;
        cell = colour == 'B' ? 1 : 0;
    }

    const std::vector<int> repainted = smallest_set(black, width);
    std::cout << std::count(repainted.begin(), repainted.end(), 1) << '\n';
    for (int cell = 0; cell < height * width; ++cell) {
        if (repainted[cell] == 1) std::cout << cell / width + 1 << ' ' << cell % width + 1 << '\n';
    }
    return 0;
}
