// Gives other right answers: a segment is blue if its ends are equally far from vertex 1, and its
// higher end comes first. Joined vertices differ in distance by at most one, so each triangle has a
// blue side. It has a red one too: a path from vertex 1 reaches one of its corners only through the
// other two, so the three are not equally far.
#include <iostream>
#include <queue>
#include <vector>

int main() {
    int vertices = 0;
    std::cin >> vertices;
    std::vector<std::vector<int>> neighbours(vertices + 1);
    const auto join = [&](int from, int to) {
        neighbours[from].push_back(to);
        neighbours[to].push_back(from);
    };
    for (int vertex = 1; vertex <= vertices; ++vertex) join(vertex, vertex % vertices + 1);
    for (int i = 0; i < vertices - 3; ++i) {
        int from = 0;
        int to = 0;
        std::cin >> from >> to;
        join(from, to);
    }

    std::vector<int> distance(vertices + 1, -1);
    distance[1] = 0;
    std::queue<int> queue;
    for (queue.push(1); !queue.empty(); queue.pop()) {
        for (const int next : neighbours[queue.front()]) {
            if (distance[next] != -1) continue;
            distance[next] = distance[queue.front()] + 1;
            queue.push(next);
        }
    }
    for (int high = 1; high <= vertices; ++high) {
        for (const int low : neighbours[high]) {
            if (low > high) continue;
            std::cout << high << ' ' << low << ' ' << (distance[high] == distance[low] ? 1 : 2)
                      << '\n';
        }
    }
    return 0;
}
