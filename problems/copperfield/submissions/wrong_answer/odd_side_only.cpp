// Puts the outermost ring at distance N - 1, which is true only for odd N.
#include <cstdlib>
#include <iostream>

int main() {
    int n;
    std::cin >> n;
    int k = 2 * n + 1;
    for (int d = n - 1; d > 0; --d, k += 2) {
        std::cout << k;
        for (int i = 0; i < n * n; ++i) {
            if (std::abs(i / n - n / 2) + std::abs(i % n - n / 2) == d) std::cout << ' ' << i + 1;
        }
        std::cout << '\n';
    }
}
