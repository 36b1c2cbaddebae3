// The board after repainting, with a dot on each repainted cell. A small board is also shown as it
// was before.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "check.hpp"
#include "kit/visualizer.hpp"

namespace chessboard {

constexpr int max_side_drawn_twice = 16;

struct View {
    kit::Point corner;
    int cell = 0;

    kit::Point at(double row, double column) const {
        return {corner.x + column * cell, corner.y + row * cell};
    }
};

inline void draw_rulers(kit::Svg& svg, const View& view, const Input& board) {
    const int step = view.cell >= 20 ? 1 : 5;
    const auto is_shown = [step](int number) { return number == 1 || number % step == 0; };
    for (int row = 1; row <= board.height(); ++row) {
        if (!is_shown(row)) continue;
        svg.label({view.corner.x - 8, view.at(row - 0.5, 0).y}, std::to_string(row),
                  {11, kit::colour::grey, kit::Align::end});
    }
    for (int column = 1; column <= board.width(); ++column) {
        if (!is_shown(column)) continue;
        svg.label({view.at(0, column - 0.5).x, view.corner.y - 13}, std::to_string(column),
                  {11, kit::colour::grey});
    }
}

// One rectangle for each run of black cells keeps the largest picture under a megabyte.
inline void draw_board(kit::Svg& svg, const View& view, const Input& board) {
    for (int row = 0; row < board.height(); ++row) {
        const std::string cells = board.rows[row] + 'W';
        for (std::size_t from = cells.find('B'); from != std::string::npos;) {
            const std::size_t to = cells.find('W', from);
            svg.rect(view.at(row, from), (to - from) * view.cell, view.cell, {kit::colour::ink});
            from = cells.find('B', to);
        }
    }
    const kit::Paint rule{kit::colour::none, kit::colour::grey, view.cell >= 20 ? 1 : 0.3};
    for (int row = 1; row < board.height(); ++row) {
        svg.line({view.at(row, 0), view.at(row, board.width())}, rule);
    }
    for (int column = 1; column < board.width(); ++column) {
        svg.line({view.at(0, column), view.at(board.height(), column)}, rule);
    }
    svg.rect(view.corner, board.width() * view.cell, board.height() * view.cell,
             {kit::colour::none, kit::colour::ink, 2});
    draw_rulers(svg, view, board);
}

// Returns how many cells are repainted.
inline int draw_dots(kit::Svg& svg, const View& view, const Input& before, const Input& after) {
    int dots = 0;
    for (int row = 0; row < before.height(); ++row) {
        for (int column = 0; column < before.width(); ++column) {
            if (before.rows[row][column] == after.rows[row][column]) continue;
            svg.circle(view.at(row + 0.5, column + 0.5), 1 + view.cell * 0.18, {kit::colour::sky});
            ++dots;
        }
    }
    return dots;
}

inline void draw_arrow(kit::Svg& svg, kit::Point tip) {
    svg.line({{tip.x - 30, tip.y}, {tip.x - 8, tip.y}}, {kit::colour::none, kit::colour::grey, 3});
    svg.polygon({tip, {tip.x - 12, tip.y - 7}, {tip.x - 12, tip.y + 7}}, {kit::colour::grey});
}

// A ring alone is lost on a large board, so lines lead to it from the rulers.
inline void draw_guides(kit::Svg& svg, const View& view, kit::Point from, kit::Point to) {
    const kit::Point middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
    for (const kit::Paint& paint : {kit::Paint{kit::colour::none, kit::colour::paper, 8},
                                    kit::Paint{kit::colour::none, kit::colour::red, 3}}) {
        svg.line({{std::min(view.corner.x, from.x), middle.y}, {from.x, middle.y}}, paint);
        svg.line({{middle.x, std::min(view.corner.y, from.y)}, {middle.x, from.y}}, paint);
    }
}

inline void draw(kit::Svg& svg, const Input& input, kit::Reader& output,
                 const std::optional<kit::Fault>& fault) {
    Input board = input;
    kit::read_while_possible([&] {
        for (int left = read_count(input, output); left > 0; --left) {
            repaint_next_cell(input, output, board);
        }
    });

    const int side = std::max(input.height(), input.width());
    const bool twice = side <= max_side_drawn_twice;
    const kit::Font title{15, kit::colour::ink, kit::Align::start, true};
    View view{{}, twice ? std::min(44, 368 / side) : std::min(24, 800 / side)};
    if (twice) {
        svg.label({0, -38}, kit::text("Before", "Было"), title);
        draw_board(svg, view, input);
        draw_dots(svg, view, input, board);
        const kit::Point edge = view.at(input.height() / 2.0, input.width());
        draw_arrow(svg, {edge.x + 48, edge.y});
        view.corner.x = edge.x + 84;
    }
    svg.label(
        {view.corner.x, -38},
        twice ? kit::text("After", "Стало") : kit::text("After repainting", "После перекраски"),
        title);
    draw_board(svg, view, board);
    const int repainted = draw_dots(svg, view, input, board);

    const double legend = view.at(input.height(), 0).y + 32;
    svg.circle({10, legend}, 8, {kit::colour::sky});
    svg.label({26, legend}, kit::text("Cells repainted: {0}", "Перекрашено клеток: {0}", repainted),
              {14, kit::colour::ink, kit::Align::start});

    if (!fault) return;
    const std::vector<long long>& block = fault->where;
    if (block.empty()) {
        svg.mark_fault({-6, legend - 15}, 260, 30);
        return;
    }
    const double gap = (twice ? 3.0 : 8.0) / view.cell;
    const kit::Point from = view.at(block[0] - gap, block[1] - gap);
    const kit::Point to = view.at(block[2] + 1 + gap, block[3] + 1 + gap);
    if (!twice) draw_guides(svg, view, from, to);
    svg.mark_fault(from, to.x - from.x, to.y - from.y);
}

}  // namespace chessboard
