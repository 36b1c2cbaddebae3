// Removes square frames one colour at a time, which strands a finger in a corner when N is even.
#include <algorithm>
#include <iostream>

int main() {
    int n;
    std::cin >> n;
    const int last = n / 2 * n + n / 2;
    for (int round = 0; round < n / 2 * 2; ++round) {
        std::cout << 2 * n + 1 + 2 * round;
        for (int i = 0; i < n * n; ++i) {
            const int row = i / n, column = i % n;
            const int frame = std::min({row, column, n - 1 - row, n - 1 - column});
            if (i != last && frame == round / 2 && (row + column) % 2 == round % 2) {
                std::cout << ' ' << i + 1;
            }
        }
        std::cout << '\n';
    }
}
