// Alternates the colours along the boundary and along the list of diagonals, whatever they bound.
#include <iostream>

int main() {
    int n;
    std::cin >> n;
    for (int v = 1; v <= n; ++v) std::cout << v << ' ' << v % n + 1 << ' ' << v % 2 + 1 << '\n';
    for (int i = 0, u, v; std::cin >> u >> v; ++i) {
        std::cout << u << ' ' << v << ' ' << i % 2 + 1 << '\n';
    }
}
