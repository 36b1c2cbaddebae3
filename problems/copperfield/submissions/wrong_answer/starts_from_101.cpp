// Takes N, not 2N, for the least number of moves, and so always starts from 101.
#include <cstdlib>
#include <iostream>

int main() {
    int n;
    std::cin >> n;
    int k = 101;
    for (int d = n / 2 * 2; d > 0; --d, k += 2) {
        std::cout << k;
        for (int i = 0; i < n * n; ++i) {
            if (std::abs(i / n - n / 2) + std::abs(i % n - n / 2) == d) std::cout << ' ' << i + 1;
        }
        std::cout << '\n';
    }
}
