// A segment low-high cuts off the vertices between its ends, and there it borders one triangle,
// low-apex-high. Give that triangle's two other sides different colours, then treat each of them in
// the same way. Starting from the side 1-N, this meets every segment once. Time and memory: O(N^2).
#include <iostream>
#include <vector>

namespace {

using Joined = std::vector<std::vector<bool>>;

constexpr int blue = 1;
constexpr int red = 2;

int opposite(int colour) {
    return colour == blue ? red : blue;
}

int apex_between(const Joined& joined, int low, int high) {
    int apex = low + 1;
    while (!joined[low][apex] || !joined[apex][high]) ++apex;
    return apex;
}

// Prints all that the segment cuts off, then the segment itself.
void paint(const Joined& joined, int low, int high, int colour) {
    if (high - low > 1) {
        const int apex = apex_between(joined, low, high);
        paint(joined, apex, high, colour);
        paint(joined, low, apex, opposite(colour));
    }
    std::cout << low << ' ' << high << ' ' << colour << '\n';
}

}  // namespace

int main() {
    int vertices = 0;
    std::cin >> vertices;
    Joined joined(vertices + 1, std::vector<bool>(vertices + 1));
    for (int vertex = 1; vertex < vertices; ++vertex) joined[vertex][vertex + 1] = true;
    for (int i = 0; i < vertices - 3; ++i) {
        int from = 0;
        int to = 0;
        std::cin >> from >> to;
        joined[from][to] = joined[to][from] = true;
    }
    paint(joined, 1, vertices, blue);
    return 0;
}
