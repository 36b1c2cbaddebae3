// Removes one cell a round along a snake, and runs out of odd numbers from N = 71 on.
#include <iostream>

int main() {
    int n;
    std::cin >> n;
    for (int i = 0; i + 1 < n * n; ++i) {
        const int row = i / n;
        const int column = row % 2 == 0 ? i % n : n - 1 - i % n;
        std::cout << 2 * n + 1 + 2 * i << ' ' << row * n + column + 1 << '\n';
    }
}
