#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "kit/reader.hpp"

namespace triangles {

constexpr int min_vertices = 4;
constexpr int max_vertices = 100;

// Vertices are numbered from 1, and the ends may come in either order.
struct Segment {
    int from = 0;
    int to = 0;

    int low() const { return std::min(from, to); }
    int high() const { return std::max(from, to); }
    std::string name() const { return std::to_string(from) + "-" + std::to_string(to); }
};

struct Input {
    int vertices = 0;
    std::vector<Segment> diagonals;
};

inline bool is_side(Segment segment, int vertices) {
    const int span = segment.high() - segment.low();
    return span == 1 || span == vertices - 1;
}

inline bool cross(Segment a, Segment b) {
    if (a.low() > b.low()) std::swap(a, b);
    return a.low() < b.low() && b.low() < a.high() && a.high() < b.high();
}

inline Segment read_segment(kit::Reader& reader, int vertices) {
    Segment segment;
    segment.from = reader.integer({"a vertex", "номер вершины"}, 1, vertices);
    segment.to = reader.integer({"a vertex", "номер вершины"}, 1, vertices);
    return segment;
}

inline Segment read_diagonal(kit::Reader& reader, const Input& so_far) {
    const Segment diagonal = read_segment(reader, so_far.vertices);
    if (diagonal.from == diagonal.to) {
        reader.reject("expected a diagonal, found vertex {0} joined to itself",
                      "ожидается диагональ, а вершина {0} соединена сама с собой", diagonal.from);
    }
    if (is_side(diagonal, so_far.vertices)) {
        reader.reject("expected a diagonal, found the side {0}",
                      "ожидается диагональ, а {0} — сторона многоугольника", diagonal.name());
    }
    for (const Segment earlier : so_far.diagonals) {
        if (earlier.low() == diagonal.low() && earlier.high() == diagonal.high()) {
            reader.reject("expected a new diagonal, found {0}, which repeats {1}",
                          "ожидается новая диагональ, а {0} повторяет {1}", diagonal.name(),
                          earlier.name());
        }
        if (cross(earlier, diagonal)) {
            reader.reject("expected a diagonal that crosses no other, found {0}, which crosses {1}",
                          "ожидается диагональ, не пересекающая других, а {0} пересекает {1}",
                          diagonal.name(), earlier.name());
        }
    }
    return diagonal;
}

// N - 3 different diagonals that do not cross always cut the polygon into triangles.
inline Input read_input(kit::Reader& reader) {
    Input input;
    input.vertices =
        reader.integer({"the number of vertices N", "число вершин N"}, min_vertices, max_vertices);
    reader.end_line();
    for (int i = 0; i < input.vertices - 3; ++i) {
        input.diagonals.push_back(read_diagonal(reader, input));
        reader.end_line();
    }
    return input;
}

inline std::string write_input(const Input& input) {
    std::string text = std::to_string(input.vertices) + "\n";
    for (const Segment diagonal : input.diagonals) {
        text += std::to_string(diagonal.from) + " " + std::to_string(diagonal.to) + "\n";
    }
    return text;
}

}  // namespace triangles
