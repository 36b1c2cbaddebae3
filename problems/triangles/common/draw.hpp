// The polygon with its segments as coloured: blue ones are dashed and red ones solid.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>
#include <string>
#include <vector>

#include "check.hpp"
#include "kit/visualizer.hpp"

namespace triangles {

// A regular polygon around the origin, numbered clockwise from the top.
struct Polygon {
    int vertices = 0;

    double radius() const { return std::clamp(60.0 + 10 * vertices, 110.0, 390.0); }
    bool is_crowded() const { return vertices > 14; }

    kit::Point vertex(int number, double gap = 0) const {
        const double angle = 2 * std::numbers::pi * (number - 1) / vertices;
        return {(radius() + gap) * std::sin(angle), -(radius() + gap) * std::cos(angle)};
    }
    kit::Point label_of(int number) const { return vertex(number, 18); }

    // In a crowded polygon straight diagonals would hide the ears, so they are bent into the lines
    // of the Poincaré disc, which still do not cross.
    std::vector<kit::Point> path(Segment segment) const {
        const kit::Point from = vertex(segment.from);
        const kit::Point to = vertex(segment.to);
        if (!is_crowded() || is_side(segment, vertices)) return {from, to};
        constexpr int steps = 32;
        std::vector<kit::Point> points;
        for (int step = 0; step <= steps; ++step) {
            const double part = (1 - std::cos(std::numbers::pi * step / steps)) / 2;
            const double x = std::lerp(from.x, to.x, part);
            const double y = std::lerp(from.y, to.y, part);
            const double depth = std::max(0.0, 1 - (x * x + y * y) / (radius() * radius()));
            points.push_back({x / (1 + std::sqrt(depth)), y / (1 + std::sqrt(depth))});
        }
        return points;
    }

    std::vector<kit::Point> outline(const std::vector<long long>& corners) const {
        std::vector<kit::Point> points;
        int from = corners.back();
        for (const int to : corners) {
            const std::vector<kit::Point> edge = path({from, to});
            points.insert(points.end(), edge.begin(), edge.end());
            from = to;
        }
        return points;
    }
};

inline kit::Paint paint_of(int colour, const Polygon& polygon) {
    const double width = polygon.is_crowded() ? 2 : 3.5;
    if (colour == blue) return {kit::colour::none, kit::colour::blue, width, true};
    if (colour == red) return {kit::colour::none, kit::colour::red, width};
    return {kit::colour::none, kit::colour::grey, 1};
}

inline void draw_legend(kit::Svg& svg, const Polygon& polygon, bool has_uncoloured) {
    kit::Point at{-polygon.radius(), polygon.radius() + 56};
    const auto entry = [&](int colour, const kit::Text& name) {
        svg.line({at, {at.x + 36, at.y}}, paint_of(colour, polygon));
        svg.label({at.x + 44, at.y}, name, {13, kit::colour::ink, kit::Align::start});
        at.x += 130;
    };
    entry(blue, kit::text("1: blue", "1: синий"));
    entry(red, kit::text("2: red", "2: красный"));
    at.x += 14;
    if (has_uncoloured) entry(uncoloured, kit::text("no colour", "без цвета"));
}

inline void mark_corners(kit::Svg& svg, const Polygon& polygon,
                         const std::vector<long long>& corners) {
    constexpr double gap = 14;
    std::vector<kit::Point> points = polygon.outline(corners);
    for (const int corner : corners) points.push_back(polygon.label_of(corner));
    const auto [left, right] = std::ranges::minmax(points, {}, &kit::Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &kit::Point::y);
    svg.mark_fault({left.x - gap, top.y - gap}, right.x - left.x + 2 * gap,
                   bottom.y - top.y + 2 * gap);
}

inline void draw(kit::Svg& svg, const Input& input, kit::Reader& output,
                 const std::optional<kit::Fault>& fault) {
    Picture picture = blank_picture(input);
    kit::read_while_possible([&] {
        while (!output.at_end()) read_coloured_segment(output, input.vertices, picture);
    });

    const Polygon polygon{input.vertices};
    std::vector<kit::Point> boundary;
    for (int number = 1; number <= input.vertices; ++number)
        boundary.push_back(polygon.vertex(number));
    svg.polygon(boundary, {"#f4f6f9"});
    const bool is_located = fault && !fault->where.empty();
    if (is_located) {
        svg.polygon(polygon.outline(fault->where), {kit::colour::yellow, kit::colour::yellow, 10});
        mark_corners(svg, polygon, fault->where);
    }

    bool has_uncoloured = false;
    for (const Segment segment : segments_of(input)) {
        const int colour = picture[segment.low()][segment.high()];
        has_uncoloured = has_uncoloured || colour == uncoloured;
        svg.line(polygon.path(segment), paint_of(colour, polygon));
    }
    for (int number = 1; number <= input.vertices; ++number) {
        svg.circle(polygon.vertex(number), polygon.is_crowded() ? 3 : 5, {kit::colour::ink});
        svg.label(polygon.label_of(number), std::to_string(number),
                  {polygon.is_crowded() ? 11.0 : 15.0});
    }
    draw_legend(svg, polygon, has_uncoloured);
    if (polygon.is_crowded()) {
        svg.caption(kit::text("The diagonals are bent to make the thin triangles visible.",
                              "Диагонали изогнуты, чтобы были видны узкие треугольники."));
    }
}

}  // namespace triangles
