// The flock, and a card for each listed move: the struck dragon and the flock that is left.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check.hpp"
#include "kit/visualizer.hpp"

namespace dragons {

constexpr double card_width = 664;
constexpr double card_height = 104;
constexpr double row_height = 84;
constexpr double dragon_width = 88;
constexpr kit::Font heading{15, kit::colour::ink, kit::Align::start, true};
constexpr kit::Font plain{14, kit::colour::ink, kit::Align::start};

// A shape given relative to `origin`.
inline std::vector<kit::Point> placed(kit::Point origin, std::vector<kit::Point> shape) {
    for (kit::Point& point : shape) point = {origin.x + point.x, origin.y + point.y};
    return shape;
}

// A head that is cut off is an empty outline above a slash.
inline void draw_head(kit::Svg& svg, kit::Point body, double lean, std::string_view skin,
                      bool is_cut) {
    const kit::Point head{body.x + lean * 25, body.y - 38 + std::abs(lean) * 5};
    const kit::Point throat{body.x + lean * 17, body.y - 20 + std::abs(lean) * 2};
    std::vector<kit::Point> neck{{body.x + lean * 5, body.y}, throat};
    if (!is_cut) neck.push_back(head);
    svg.line(neck, {kit::colour::none, skin, 6});
    svg.polygon(placed(head, {{-7, 2},
                              {-7, -5},
                              {-10, -13},
                              {-3, -8},
                              {-1, -13},
                              {2, -7},
                              {5, -4},
                              {13, -3},
                              {13, 1},
                              {5, 2},
                              {11, 5},
                              {-2, 7}}),
                is_cut ? kit::Paint{kit::colour::paper, kit::colour::grey} : kit::Paint{skin});
    if (is_cut) {
        svg.line(placed(throat, {{-8, 2}, {8, -3}}), {kit::colour::none, kit::colour::ink, 3});
    } else {
        svg.circle({head.x, head.y - 2.5}, 2.2, {kit::colour::paper});
        svg.circle({head.x + 0.6, head.y - 2.5}, 1.1, {kit::colour::ink});
    }
}

// Takes up about 80 by 72 pixels around `centre`.
inline void draw_dragon(kit::Svg& svg, kit::Point centre, int heads, int cut = 0) {
    constexpr std::array skins{kit::colour::purple, kit::colour::green, kit::colour::blue};
    const std::string_view skin = skins[heads - 1];
    const kit::Point body{centre.x, centre.y + 15};
    for (const double side : {-1.0, 1.0}) {
        svg.polygon(placed(body, {{8 * side, -2},
                                  {27 * side, -13},
                                  {39 * side, 3},
                                  {30 * side, 0},
                                  {27 * side, 8},
                                  {20 * side, 4},
                                  {10 * side, 9}}),
                    {kit::colour::orange});
        svg.line(placed(body, {{6 * side, 8}, {7 * side, 19}, {13 * side, 19}}),
                 {kit::colour::none, skin, 4});
    }
    svg.polygon(placed(body, {{-8, 6}, {-20, 14}, {-34, 11}, {-21, 19}, {-4, 13}}), {skin});
    for (int i = 0; i < heads; ++i)
        draw_head(svg, body, i - (heads - 1) / 2.0, skin, i >= heads - cut);
    svg.circle({body.x, body.y + 3}, 13, {skin});
    svg.label({body.x, body.y + 3}, std::to_string(heads - cut),
              {13, kit::colour::paper, kit::Align::middle, true});
}

inline void draw_kind(kit::Svg& svg, double y, int heads, int count) {
    constexpr int most_drawn = 5;
    svg.label({0, y},
              heads == 2 ? kit::text("Two-headed: {0}", "Двухголовых: {0}", count)
                         : kit::text("Three-headed: {0}", "Трёхголовых: {0}", count),
              plain);
    const int drawn = count <= most_drawn ? count : most_drawn - 1;
    for (int i = 0; i < drawn; ++i) draw_dragon(svg, {200 + i * dragon_width, y}, heads);
    if (drawn == count) return;
    svg.label({170 + drawn * dragon_width, y},
              kit::text("and {0} more", "и ещё {0}", count - drawn), plain);
}

inline void draw_remainder(kit::Svg& svg, kit::Point at, const Flock& flock) {
    if (flock[1] + flock[2] + flock[3] == 0) {
        svg.label({at.x, at.y}, kit::text("no heads are left", "голов не осталось"), plain);
    }
    for (int heads = 1; heads <= 3; ++heads) {
        if (flock[heads] == 0) continue;
        draw_dragon(svg, {at.x + 38, at.y}, heads);
        svg.label({at.x + 80, at.y}, "×" + std::to_string(flock[heads]), plain);
        at.x += 134;
    }
}

inline void draw_move(kit::Svg& svg, double top, const Flock& flock, Move move, bool is_listed) {
    const double y = top + card_height / 2;
    svg.rect({0, top}, card_width, card_height, {"#f4f6f9", kit::colour::pale}, 8);
    svg.label({14, y - 11}, kit::text("Move \"{0} {1}\"", "Ход «{0} {1}»", move.heads, move.cut),
              heading);
    svg.label({14, y + 12},
              is_listed ? kit::text("cut {0} of {1}", "срубить {0} из {1}", move.cut, move.heads)
                        : kit::text("not listed", "не указан"),
              {13, kit::colour::grey, kit::Align::start});
    draw_dragon(svg, {172, y}, move.heads, move.cut);
    if (flock[move.heads] == 0) {
        svg.label({230, y}, kit::text("there is no such dragon", "такого дракона нет"), plain);
        return;
    }
    svg.polygon(
        placed({250, y}, {{0, 0}, {-11, -7}, {-11, -2}, {-28, -2}, {-28, 2}, {-11, 2}, {-11, 7}}),
        {kit::colour::grey});
    draw_remainder(svg, {262, y}, after(flock, move));
}

inline kit::Text claim_of(int winner) {
    if (winner == 1)
        return kit::text("Answer: the first hero wins", "Ответ: побеждает первый богатырь");
    if (winner == 2)
        return kit::text("Answer: the second hero wins", "Ответ: побеждает второй богатырь");
    return kit::text("Answer: no winner is named", "Ответ: победитель не назван");
}

inline void draw(kit::Svg& svg, const Input& input, kit::Reader& output,
                 const std::optional<kit::Fault>& fault) {
    int winner = 0;
    std::vector<Move> moves;
    kit::read_while_possible([&] {
        winner = read_winner(output);
        if (winner == 2) return;
        for (int left = read_count(output); left > 0; --left) moves.push_back(read_move(output));
    });
    const int listed = moves.size();
    const std::vector<long long> where = fault ? fault->where : std::vector<long long>{};
    if (where.size() == 2)
        moves.push_back({static_cast<int>(where[0]), static_cast<int>(where[1])});

    const Flock flock = flock_of(input);
    double y = 0;
    for (const int heads : {2, 3}) {
        const double height = flock[heads] == 0 ? 32 : row_height;
        draw_kind(svg, y + height / 2, heads, flock[heads]);
        y += height;
    }
    svg.label({0, y + 26}, claim_of(winner), heading);
    const auto top_of = [y](long long card) { return y + 52 + card * (card_height + 12); };
    for (int i = 0; i < std::ssize(moves); ++i)
        draw_move(svg, top_of(i), flock, moves[i], i < listed);

    if (!where.empty()) {
        svg.mark_fault({0, top_of(where.size() == 1 ? where[0] : listed)}, card_width, card_height);
    } else if (fault && winner == 1 && !is_lost(flock)) {
        svg.label({14, top_of(listed) + 20},
                  kit::text("The rest cannot be read", "Дальше прочитать не удалось"), plain);
        svg.mark_fault({0, top_of(listed)}, card_width, 40);
    } else if (fault) {
        svg.mark_fault({-8, y + 11}, 340, 30);
    }
    if (std::ranges::none_of(moves, [&](Move move) { return flock[move.heads] > 0; })) return;
    svg.caption(kit::text("To the right of an arrow is the flock that the second hero then faces.",
                          "Справа от стрелки — драконы, которые достанутся второму богатырю."));
}

}  // namespace dragons
