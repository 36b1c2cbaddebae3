// Draws the net with its numbered ropes and whole cells, and the cuts of an output or a fault.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "check.hpp"
#include "kit/visualizer.hpp"

namespace netgame {
namespace picture {

namespace colour = kit::colour;

// Petya's, then Vasya's.
constexpr std::array<std::string_view, 2> cut_colours{colour::orange, colour::purple};

// Places the knots. Grid lines that hold no knot are left out, so a scattered net stays compact.
class Grid {
public:
    explicit Grid(const Input& input) {
        for (const Rope& rope : input.ropes) {
            xs_.insert({rope.from.x, rope.to.x});
            ys_.insert({rope.from.y, rope.to.y});
        }
        const int steps = std::max(xs_.size(), ys_.size()) - 1;
        step_ = std::clamp(std::max(480 / steps, std::min(56, 800 / steps)), 16, 84);
    }

    double step() const { return step_; }
    double width() const { return step_ * (xs_.size() - 1); }
    double height() const { return step_ * (ys_.size() - 1); }
    double badge_radius() const { return std::clamp(step_ / 5, 6.0, 12.0); }

    kit::Point at(Point knot) const {
        return {step_ * rank(xs_, knot.x), height() - step_ * rank(ys_, knot.y)};
    }
    kit::Point middle(const Rope& rope) const {
        return {(at(rope.from).x + at(rope.to).x) / 2, (at(rope.from).y + at(rope.to).y) / 2};
    }

    void draw(kit::Svg& svg) const {
        const kit::Paint rule{colour::none, colour::pale};
        const kit::Font font{std::min(12.0, step_ / 2), colour::grey};
        for (const int x : xs_) {
            const double left = step_ * rank(xs_, x);
            svg.line({{left, -12}, {left, height() + 18}}, rule);
            svg.label({left, height() + 30}, std::to_string(x), font);
        }
        for (const int y : ys_) {
            const double top = height() - step_ * rank(ys_, y);
            svg.line({{-40, top}, {width() + 12, top}}, rule);
            svg.label({-52, top}, std::to_string(y), font);
        }
        svg.label({width() + 20, height() + 30}, "x", {12, colour::grey});
        svg.label({-52, -20}, "y", {12, colour::grey});
    }

    bool skips_lines() const { return has_gap(xs_) || has_gap(ys_); }

private:
    static int rank(const std::set<int>& lines, int line) {
        return std::distance(lines.begin(), lines.find(line));
    }
    static bool has_gap(const std::set<int>& lines) {
        return *lines.rbegin() - *lines.begin() >= std::ssize(lines);
    }

    std::set<int> xs_;
    std::set<int> ys_;
    double step_;
};

inline void draw_cell(kit::Svg& svg, kit::Point corner, double side, bool is_spoilt) {
    svg.rect(corner, side, side, {is_spoilt ? colour::paper : "#bfe2f7"});
    if (!is_spoilt) return;
    const int stripes = std::max(3, static_cast<int>(side / 12));
    for (int stripe = 1; stripe < 2 * stripes; ++stripe) {
        const double near = side * std::max(stripe - stripes, 0) / stripes;
        const double far = side * std::min(stripe, stripes) / stripes;
        svg.line({{corner.x + near, corner.y + far}, {corner.x + far, corner.y + near}},
                 {colour::none, colour::sky, 1.2});
    }
}

// Open scissors, with the tips of the blades on either side of `target`. `reach` leads from there
// to the pivot.
inline void draw_scissors(kit::Svg& svg, kit::Point target, kit::Point reach,
                          std::string_view ink) {
    const double size = std::hypot(reach.x, reach.y);
    const auto at = [&](double along, double across) {
        return kit::Point{target.x + along * reach.x + across * reach.y,
                          target.y + along * reach.y + across * reach.x};
    };
    for (const int side : {-1, 1}) {
        svg.polygon({at(0.25, 0.45 * side), at(1.08, 0.06 * side), at(1.36, -0.22 * side),
                     at(0.9, -0.06 * side)},
                    {colour::ink});
        svg.circle(at(1.5, -0.28 * side), 0.19 * size, {colour::paper, ink, 0.12 * size});
    }
}

// `cuts` holds rope numbers, from 1: Petya's, then Vasya's.
inline std::optional<std::string_view> cut_colour(const std::vector<long long>& cuts, int number) {
    const auto cut = std::ranges::find(cuts, number);
    if (cut == cuts.end()) return std::nullopt;
    return cut_colours[cut - cuts.begin()];
}

inline void draw_net(kit::Svg& svg, const Grid& grid, const Input& input,
                     const std::vector<long long>& cuts) {
    grid.draw(svg);
    for (const WholeCell& cell : whole_cells(input)) {
        const bool is_spoilt = std::ranges::any_of(
            cell.sides, [&](int side) { return std::ranges::count(cuts, side + 1) > 0; });
        draw_cell(svg, grid.at({cell.corner.x, cell.corner.y + 1}), grid.step(), is_spoilt);
    }
    for (int number = 1; number <= std::ssize(input.ropes); ++number) {
        const Rope& rope = input.ropes[number - 1];
        const auto cut = cut_colour(cuts, number);
        svg.line(
            {grid.at(rope.from), grid.at(rope.to)},
            {colour::none, cut.value_or(colour::ink), grid.badge_radius() / 4, cut.has_value()});
    }
    for (const Rope& rope : input.ropes) {
        for (const Point knot : {rope.from, rope.to})
            svg.circle(grid.at(knot), grid.badge_radius() / 3, {colour::ink});
    }
}

// Goes on top of the net and of the mark of a fault, so that every number stays legible.
inline void draw_scissors_and_numbers(kit::Svg& svg, const Grid& grid, const Input& input,
                                      const std::vector<long long>& cuts) {
    const double radius = grid.badge_radius();
    for (int turn = 0; turn < std::ssize(cuts); ++turn) {
        const Rope& rope = input.ropes[cuts[turn] - 1];
        const double size = 1.9 * radius;
        draw_scissors(svg, grid.middle(rope),
                      rope.from.x == rope.to.x ? kit::Point{-size, 0} : kit::Point{0, -size},
                      cut_colours[turn]);
    }
    for (int number = 1; number <= std::ssize(input.ropes); ++number) {
        const kit::Point centre = grid.middle(input.ropes[number - 1]);
        const auto cut = cut_colour(cuts, number);
        svg.circle(centre, radius, {cut.value_or(colour::paper), colour::ink, radius / 12});
        svg.label(centre, std::to_string(number),
                  {.size = std::max(radius + 1, 8.0), .bold = cut.has_value()});
    }
}

inline void draw_legend(kit::Svg& svg, kit::Point corner, const Input& input,
                        const std::vector<long long>& cuts) {
    const auto explain = [&](const kit::Text& words) {
        svg.label({corner.x + 34, corner.y + 9}, words, {.size = 13, .align = kit::Align::start});
        corner.y += 26;
    };
    const auto draw_sample = [&](bool is_spoilt) {
        draw_cell(svg, {corner.x + 3, corner.y}, 18, is_spoilt);
        svg.rect({corner.x + 3, corner.y}, 18, 18, {colour::none, colour::grey});
    };
    draw_sample(false);
    explain({"whole cell", "целая ячейка"});
    if (cuts.empty()) return;
    const auto is_spoilt = [&](const WholeCell& cell) {
        return std::ranges::count(cell.sides, cuts[0] - 1) > 0;
    };
    if (std::ranges::any_of(whole_cells(input), is_spoilt)) {
        draw_sample(true);
        explain({"whole until the cut", "была целой до разреза"});
    }
    for (int turn = 0; turn < std::ssize(cuts); ++turn) {
        draw_scissors(svg, {corner.x - 4, corner.y + 9}, {17, 0}, cut_colours[turn]);
        explain(turn == 0 ? kit::text("Petya cuts rope {0}", "Петя режет верёвочку {0}", cuts[turn])
                          : kit::text("Vasya replies with rope {0}",
                                      "Вася в ответ режет верёвочку {0}", cuts[turn]));
    }
}

}  // namespace picture

inline void draw(kit::Svg& svg, const Input& input, kit::Reader& output,
                 const std::optional<kit::Fault>& fault) {
    kit::Text claim{"Answer: ?", "Ответ: ?"};
    std::vector<long long> cuts;
    kit::read_while_possible([&] {
        const bool petya_wins = read_whether_petya_wins(output);
        claim = petya_wins ? kit::Text{"Answer: Petya wins", "Ответ: побеждает Петя"}
                           : kit::Text{"Answer: Vasya wins", "Ответ: побеждает Вася"};
        if (petya_wins) cuts.push_back(read_rope_number(input, output));
    });
    const bool blames_cut = fault && !fault->where.empty() && !cuts.empty();
    if (fault && !fault->where.empty()) cuts = fault->where;

    const picture::Grid grid(input);
    svg.label({-52, -64}, claim, {.size = 16, .align = kit::Align::start, .bold = true});
    picture::draw_net(svg, grid, input, cuts);
    const bool is_narrow = grid.width() < 500;
    picture::draw_legend(
        svg, is_narrow ? kit::Point{grid.width() + 64, 0} : kit::Point{-52, grid.height() + 54},
        input, cuts);
    if (blames_cut) {
        const kit::Point centre = grid.middle(input.ropes[cuts[0] - 1]);
        const double half = grid.badge_radius() + 6;
        svg.mark_fault({centre.x - half, centre.y - half}, 2 * half, 2 * half);
    } else if (fault) {
        svg.mark_fault({-62, -80}, 244, 32);
    }
    picture::draw_scissors_and_numbers(svg, grid, input, cuts);
    if (grid.skips_lines()) {
        svg.caption({"Grid lines that hold no knot are left out.",
                     "Линии решётки, на которых нет узлов сети, не показаны."});
    }
}

}  // namespace netgame
