// Counts through all colourings until one leaves no triangle in a single colour.
// Time: up to 2^(2N-3) colourings.
#include <algorithm>
#include <array>
#include <iostream>
#include <utility>
#include <vector>

namespace {

using Segments = std::vector<std::pair<int, int>>;  // the lower end first
using Triangle = std::array<int, 3>;                // indices of segments

std::vector<Triangle> triangles_of(const Segments& segments) {
    std::vector<Triangle> triangles;
    const int count = segments.size();
    for (int i = 0; i < count; ++i) {
        for (int j = 0; j < count; ++j) {
            if (segments[i].second != segments[j].first) continue;
            const std::pair closing(segments[i].first, segments[j].second);
            const int k = std::find(segments.begin(), segments.end(), closing) - segments.begin();
            if (k < count) triangles.push_back({i, j, k});
        }
    }
    return triangles;
}

void next_colouring(std::vector<int>& colours) {
    for (int& colour : colours) {
        colour = 3 - colour;
        if (colour == 2) return;
    }
}

}  // namespace

int main() {
    int vertices = 0;
    std::cin >> vertices;
    Segments segments{{1, vertices}};
    for (int vertex = 1; vertex < vertices; ++vertex) segments.emplace_back(vertex, vertex + 1);
    for (int i = 0; i < vertices - 3; ++i) {
        int from = 0;
        int to = 0;
        std::cin >> from >> to;
        segments.emplace_back(std::min(from, to), std::max(from, to));
    }

    const std::vector<Triangle> triangles = triangles_of(segments);
    std::vector<int> colours(segments.size(), 1);
    const auto is_plain = [&](const Triangle& sides) {
        return colours[sides[0]] == colours[sides[1]] && colours[sides[1]] == colours[sides[2]];
    };
    while (std::any_of(triangles.begin(), triangles.end(), is_plain)) next_colouring(colours);
    for (std::size_t i = 0; i < segments.size(); ++i) {
        std::cout << segments[i].first << ' ' << segments[i].second << ' ' << colours[i] << '\n';
    }
    return 0;
}
