// Asks for the same number of moves in every round.
#include <cstdlib>
#include <iostream>

int main() {
    int n;
    std::cin >> n;
    int k = 2 * n + 1;
    for (int d = n / 2 * 2; d > 0; --d) {
        std::cout << k;
        for (int i = 0; i < n * n; ++i) {
            if (std::abs(i / n - n / 2) + std::abs(i % n - n / 2) == d) std::cout << ' ' << i + 1;
        }
        std::cout << '\n';
    }
}
