// Assumes that the lower end of a diagonal comes first, and so loses the other diagonals.
#include <iostream>

bool joined[101][101];

void paint(int low, int high, int colour) {
    std::cout << low << ' ' << high << ' ' << colour << '\n';
    for (int apex = low + 1; apex < high; ++apex) {
        if (!joined[low][apex] || !joined[apex][high]) continue;
        paint(low, apex, 1);
        paint(apex, high, 2);
    }
}

int main() {
    int n;
    std::cin >> n;
    for (int v = 1; v < n; ++v) joined[v][v + 1] = true;
    for (int u, v; std::cin >> u >> v;) joined[u][v] = true;
    paint(1, n, 1);
}
