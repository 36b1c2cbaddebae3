// Makes the sides blue and the diagonals red, forgetting that three diagonals can form a triangle.
#include <iostream>

int main() {
    int n;
    std::cin >> n;
    for (int v = 1; v <= n; ++v) std::cout << v << ' ' << v % n + 1 << " 1\n";
    for (int u, v; std::cin >> u >> v;) std::cout << u << ' ' << v << " 2\n";
}
