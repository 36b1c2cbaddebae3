// A small yard is shown after each stroke. A larger one is shown once, with the strokes numbered
// along its edges; in the largest, only the tiles of the final colour are told from the rest.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kit/visualizer.hpp"
#include "strokes.hpp"

namespace tiles {

constexpr int max_side_in_frames = 7;
constexpr int max_side_with_digits = 30;
constexpr int no_stroke = -1;

struct View {
    kit::Point corner;
    int cell = 0;

    kit::Point at(double row, double column) const {
        return {corner.x + column * cell, corner.y + row * cell};
    }
    // The middle of the edge at which a stroke starts, moved `gap` pixels out of the yard.
    kit::Point before(Stroke stroke, double gap) const {
        return stroke.direction == 0 ? kit::Point{corner.x - gap, at(stroke.line + 0.5, 0).y}
                                     : kit::Point{at(0, stroke.line + 0.5).x, corner.y - gap};
    }
    kit::Point start(Stroke stroke) const { return at(stroke.row(0), stroke.column(0)); }
    kit::Point extent(Stroke stroke, double side) const {
        return {cell * (stroke.direction == 0 ? side : 1),
                cell * (stroke.direction == 0 ? 1 : side)};
    }
};

inline void draw_tile(kit::Svg& svg, const View& view, const Yard& yard, int row, int column) {
    constexpr std::array<std::string_view, 6> tints{"#e4e8ee", "#f3dbe8", "#fae6bb",
                                                    "#d3ecdf", "#e2dcf3", "#f8f4c4"};
    const int colour = yard.at(row, column);
    const bool fresh = yard.is_fresh(row, column);
    const bool chosen = colour == yard.colour();
    const std::string_view old = chosen ? kit::colour::sky : tints[colour % tints.size()];
    const kit::Point corner = view.at(row, column);
    svg.rect({corner.x + 1, corner.y + 1}, view.cell - 2, view.cell - 2,
             {fresh ? kit::colour::blue : old}, 3);
    svg.label(view.at(row + 0.5, column + 0.5), std::to_string(colour),
              {colour < 100 ? 13.0 : 11.0, fresh ? kit::colour::paper : kit::colour::ink,
               kit::Align::middle, chosen});
}

inline void draw_tiles(kit::Svg& svg, const View& view, const Yard& yard) {
    const int shown = std::min(yard.side(), max_side_with_digits);
    for (int row = 0; row < shown; ++row) {
        for (int column = 0; column < shown; ++column) draw_tile(svg, view, yard, row, column);
    }
}

// Each row is one comb-shaped polygon, which keeps the largest picture under a megabyte.
inline void draw_final_colour(kit::Svg& svg, const View& view, const Yard& yard) {
    const int size = yard.side() * view.cell;
    svg.rect(view.corner, size, size, {kit::colour::pale});
    for (int row = 0; row < yard.side(); ++row) {
        std::vector<kit::Point> comb;
        int raised = 0;
        for (int column = 0; column <= yard.side(); ++column) {
            const int wanted = column < yard.side() && yard.supports({0, row}, column) ? 1 : 0;
            if (wanted == raised) continue;
            comb.push_back(view.at(row + raised, column));
            comb.push_back(view.at(row + wanted, column));
            raised = wanted;
        }
        if (!comb.empty()) svg.polygon(comb, {kit::colour::blue});
    }
}

inline void draw_pointer(kit::Svg& svg, const View& view, Stroke stroke) {
    const double half = std::min(6.0, view.cell / 2.0);
    const kit::Point base = view.before(stroke, 11);
    const kit::Point wing = stroke.direction == 0 ? kit::Point{0, half} : kit::Point{half, 0};
    svg.polygon({view.before(stroke, 3),
                 {base.x - wing.x, base.y - wing.y},
                 {base.x + wing.x, base.y + wing.y}},
                {kit::colour::ink});
}

inline void outline(kit::Svg& svg, const View& view, Stroke stroke, int side) {
    const kit::Point size = view.extent(stroke, side);
    svg.rect(view.start(stroke), size.x, size.y,
             {kit::colour::none, kit::colour::ink, view.cell >= 20 ? 2.5 : 1}, 2);
}

inline void mark_stroke(kit::Svg& svg, const View& view, Stroke stroke, int side) {
    const kit::Point corner = view.start(stroke);
    const kit::Point size = view.extent(stroke, side);
    const double gap = view.cell >= 20 ? 0 : 5;
    svg.mark_fault({corner.x - gap, corner.y - gap}, size.x + 2 * gap, size.y + 2 * gap);
}

inline kit::Text name_of(Stroke stroke) {
    return stroke.direction == 0 ? kit::text("row {0}", "строка {0}", stroke.line + 1)
                                 : kit::text("column {0}", "столбец {0}", stroke.line + 1);
}

inline void draw_frames(kit::Svg& svg, Yard yard, const std::vector<Stroke>& strokes, int faulty) {
    constexpr int cell = 28;
    const int size = yard.side() * cell;
    const int pitch = std::max(size, 96) + 40;
    const int per_row = std::min(5, 900 / pitch);
    const auto frame = [&](int number, const kit::Text& title) {
        const int row = number / per_row;
        const View view{{1.0 * (number % per_row) * pitch, row * (size + 60.0)}, cell};
        svg.label({view.corner.x, view.corner.y - 26}, title,
                  {13, kit::colour::ink, kit::Align::start});
        draw_tiles(svg, view, yard);
        return view;
    };
    frame(0, kit::text("At the start", "Вначале"));
    for (int i = 0; i < std::ssize(strokes); ++i) {
        yard.try_paint(strokes[i]);
        const View view =
            frame(i + 1, kit::text("{0}) {1}", "{0}) {1}", i + 1, name_of(strokes[i])));
        outline(svg, view, strokes[i], yard.side());
        draw_pointer(svg, view, strokes[i]);
        if (i == faulty) mark_stroke(svg, view, strokes[i], yard.side());
    }
    if (strokes.empty()) return;
    svg.caption(kit::text("Dark tiles have fresh paint.", "На тёмных плитках свежая краска."));
}

// "Strokes 1–57: rows. Stroke 58: column 3. ..."
inline kit::Text summary_of(const std::vector<Stroke>& strokes) {
    kit::Text summary;
    for (int from = 0, to = 0; from < std::ssize(strokes); from = to) {
        const int direction = strokes[from].direction;
        while (to < std::ssize(strokes) && strokes[to].direction == direction) ++to;
        const kit::Text lines =
            direction == 0 ? kit::text("rows", "строки") : kit::text("columns", "столбцы");
        summary = to - from == 1 ? kit::text("{0} Stroke {1}: {2}.", "{0} Мазок {1}: {2}.", summary,
                                             to, name_of(strokes[from]))
                                 : kit::text("{0} Strokes {1}–{2}: {3}.", "{0} Мазки {1}–{2}: {3}.",
                                             summary, from + 1, to, lines);
    }
    return summary;
}

// Where the numbers cannot all fit, the earlier strokes keep theirs.
inline void draw_order(kit::Svg& svg, const View& view, const std::vector<Stroke>& strokes) {
    std::vector<Stroke> numbered;
    for (int i = 0; i < std::ssize(strokes); ++i) {
        const Stroke stroke = strokes[i];
        draw_pointer(svg, view, stroke);
        const int room = view.cell >= 26 ? 0 : 40;
        const auto is_near = [&](Stroke other) {
            return other.direction == stroke.direction &&
                   std::abs(other.line - stroke.line) * view.cell < room;
        };
        if (std::ranges::any_of(numbered, is_near)) continue;
        numbered.push_back(stroke);
        const bool is_row = stroke.direction == 0;
        svg.label(view.before(stroke, is_row ? 15 : 21), std::to_string(i + 1),
                  {12, kit::colour::ink, is_row ? kit::Align::end : kit::Align::middle, true});
    }
}

inline void draw_plan(kit::Svg& svg, const Yard& yard, const std::vector<Stroke>& strokes,
                      int faulty) {
    const bool scaled = yard.side() > max_side_with_digits && yard.colour() != 0;
    const View view{{}, scaled ? 800 / yard.side() : 27};
    if (scaled) {
        draw_final_colour(svg, view, yard);
    } else {
        draw_tiles(svg, view, yard);
    }
    draw_order(svg, view, strokes);
    for (const Stroke stroke : strokes) {
        const bool is_extra =
            std::ranges::count(strokes, stroke.direction, &Stroke::direction) <= 2;
        if (is_extra) outline(svg, view, stroke, yard.side());
    }
    if (faulty != no_stroke) mark_stroke(svg, view, strokes[faulty], yard.side());

    if (scaled) {
        svg.caption(kit::text("Dark tiles have colour {0} at the start.",
                              "Тёмные плитки с самого начала имеют цвет {0}.", yard.colour()));
    } else if (yard.side() > max_side_with_digits) {
        svg.caption(kit::text("Only the first {0} rows and columns are shown.",
                              "Показаны только первые {0} строк и столбцов.",
                              max_side_with_digits));
    }
    if (strokes.empty()) return;
    svg.caption(kit::text("The numbers at the arrows give the order of the strokes.{0}",
                          "Числа у стрелок — порядок мазков.{0}", summary_of(strokes)));
}

inline void draw(kit::Svg& svg, const Input& input, kit::Reader& output,
                 const std::optional<kit::Fault>& fault) {
    std::string count_read = "?";
    std::string colour_read = "?";
    int colour = 0;
    kit::read_while_possible([&] {
        const int count = read_strokes(output);
        count_read = std::to_string(count);
        colour = read_colour(input, count, output);
        colour_read = std::to_string(colour);
    });
    const int faulty = fault && !fault->where.empty() ? fault->where[0] : no_stroke;
    svg.label(
        {0, -62},
        kit::text("Strokes: {0}, colour: {1}", "Мазков: {0}, цвет: {1}", count_read, colour_read),
        {15, kit::colour::ink, kit::Align::start, true});
    if (fault && faulty == no_stroke) {
        svg.mark_fault({-8, -77}, 180 + 11.0 * (count_read.size() + colour_read.size()), 30);
    }

    const std::vector<Stroke> strokes = strokes_for(input, colour);
    if (input.side() <= max_side_in_frames) {
        draw_frames(svg, {input, colour}, strokes, faulty);
    } else {
        draw_plan(svg, {input, colour}, strokes, faulty);
    }
    if (faulty != no_stroke) {
        svg.caption(kit::text("The job is not done yet: stroke {0} is needed too.",
                              "Работа ещё не закончена: нужен и мазок {0}.", faulty + 1));
    } else if (colour != 0 && std::ssize(strokes) < input.side()) {
        svg.caption(kit::text("No unpainted line has two tiles of colour {0}.",
                              "Ни в одной непокрашенной линии нет двух плиток цвета {0}.", colour));
    }
}

}  // namespace tiles
