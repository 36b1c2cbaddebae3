#pragma once

#include <vector>

#include "input.hpp"

namespace triangles {

// What lies between two vertices. The colours are numbered as in the output.
constexpr int not_drawn = -1;
constexpr int uncoloured = 0;
constexpr int blue = 1;
constexpr int red = 2;

// Indexed by a segment's lower end, then by its higher end.
using Picture = std::vector<std::vector<int>>;

inline std::vector<Segment> segments_of(const Input& input) {
    std::vector<Segment> segments = input.diagonals;
    for (int vertex = 1; vertex <= input.vertices; ++vertex) {
        segments.push_back({vertex, vertex % input.vertices + 1});
    }
    return segments;
}

inline kit::Text describe(Segment segment, int vertices) {
    return is_side(segment, vertices) ? kit::text("side {0}", "сторона {0}", segment.name())
                                      : kit::text("diagonal {0}", "диагональ {0}", segment.name());
}

inline Picture blank_picture(const Input& input) {
    Picture picture(input.vertices + 1, std::vector<int>(input.vertices + 1, not_drawn));
    for (const Segment segment : segments_of(input))
        picture[segment.low()][segment.high()] = uncoloured;
    return picture;
}

inline void read_colour(kit::Reader& output, Segment segment, int vertices, Picture& picture) {
    int& colour = picture[segment.low()][segment.high()];
    if (colour == not_drawn) {
        output.reject("{0} is neither a side nor a given diagonal",
                      "отрезка {0} нет среди сторон и данных диагоналей", segment.name());
    }
    if (colour != uncoloured) {
        output.reject("{0} is listed twice", "{0} указана дважды", describe(segment, vertices));
    }
    colour = output.integer({"a colour", "цвет"}, blue, red);
}

inline void read_coloured_segment(kit::Reader& output, int vertices, Picture& picture) {
    const Segment segment = read_segment(output, vertices);
    try {
        read_colour(output, segment, vertices, picture);
    } catch (kit::Fault& fault) {
        fault.where = {segment.low(), segment.high()};
        throw;
    }
}

// A fault's `where` is the vertices of a segment or of a triangle.
inline void check(const Input& input, kit::Reader& output) {
    const std::vector<Segment> segments = segments_of(input);
    Picture picture = blank_picture(input);
    for (std::size_t i = 0; i < segments.size() && !output.at_end(); ++i) {
        read_coloured_segment(output, input.vertices, picture);
    }
    output.end();

    for (const Segment segment : segments) {
        const int a = segment.low();
        const int c = segment.high();
        const int colour = picture[a][c];
        if (colour == uncoloured) {
            kit::reject_at({a, c}, "{0} is not coloured", "{0} не покрашена",
                           describe(segment, input.vertices));
        }
        // No vertex lies inside the polygon, so any three joined vertices bound one of the pieces.
        for (int b = a + 1; b < c; ++b) {
            if (picture[a][b] != colour || picture[b][c] != colour) continue;
            kit::reject_at(
                {a, b, c}, "triangle {0}-{1}-{2} is all {3}",
                "у треугольника {0}-{1}-{2} все стороны {3}", a, b, c,
                colour == blue ? kit::text("blue", "синие") : kit::text("red", "красные"));
        }
    }
}

}  // namespace triangles
