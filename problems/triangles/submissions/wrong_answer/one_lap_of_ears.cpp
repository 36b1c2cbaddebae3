// Cuts ears off in a single lap, and misses a vertex that becomes an ear after it was passed.
#include <iostream>
#include <set>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<std::set<int>> next(n + 1);
    const auto join = [&](int u, int v) {
        next[u].insert(v);
        next[v].insert(u);
    };
    for (int v = 1; v <= n; ++v) join(v, v % n + 1);
    for (int u, v; std::cin >> u >> v;) join(u, v);
    for (int ear = 1; ear <= n; ++ear) {
        if (next[ear].size() != 2) continue;
        int colour = 0;
        for (int v : next[ear]) {
            std::cout << ear << ' ' << v << ' ' << ++colour << '\n';
            next[v].erase(ear);
        }
        next[ear].clear();
    }
    for (int u = 1; u <= n; ++u) {
        for (int v : next[u]) {
            if (u < v) std::cout << u << ' ' << v << " 1\n";
        }
    }
}
