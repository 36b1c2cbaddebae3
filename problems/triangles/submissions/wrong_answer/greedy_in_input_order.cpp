// Colours triangles as their diagonals are listed, so one may find all its sides already alike.
#include <iostream>
#include <utility>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<std::vector<int>> colour(n + 1, std::vector<int>(n + 1, -1));
    const auto set = [&](int u, int v, int c) { colour[u][v] = colour[v][u] = c; };
    for (int v = 1; v <= n; ++v) set(v, v % n + 1, 0);
    std::vector<std::pair<int, int>> diagonals(n - 3);
    for (auto& [u, v] : diagonals) {
        std::cin >> u >> v;
        set(u, v, 0);
    }
    for (auto [u, v] : diagonals) {
        for (int w = 1; w <= n; ++w) {
            if (colour[u][w] == -1 || colour[v][w] == -1) continue;
            if (colour[u][v] == 0) set(u, v, colour[u][w] == 1 ? 2 : 1);
            if (colour[u][w] == 0) set(u, w, 3 - colour[u][v]);
            if (colour[v][w] == 0) set(v, w, 3 - colour[u][v]);
        }
    }
    for (int u = 1; u <= n; ++u) {
        for (int v = u + 1; v <= n; ++v) {
            if (colour[u][v] != -1) std::cout << u << ' ' << v << ' ' << colour[u][v] << '\n';
        }
    }
}
