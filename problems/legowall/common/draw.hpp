// Draws the walls of an output side by side, each laid out of exactly the bricks given.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "check.hpp"
#include "kit/visualizer.hpp"

namespace legowall {

// A row holds `indent` short bricks, then its long ones, then short ones to the end.
struct Row {
    long long indent = 0;
    long long long_bricks = 0;

    bool is_long(long long column) const {
        return indent <= column && column < indent + 2 * long_bricks;
    }
    bool joins_to_next(long long column) const {
        return is_long(column) && (column - indent) % 2 == 0;
    }
};

// Any row, counted from the ground, in constant time. The two lowest rows cross every vertical
// line with a long brick, and the others share what is left. Precondition: there is no obstacle.
inline Row lay_row(const Input& input, Wall wall, long long row) {
    const long long binding_rows = wall.width > 2 ? 2 : 1;
    if (row < binding_rows) return {row, (wall.width - row) / 2};
    const long long spare = input.long_bricks - (wall.width - 1);
    const long long rows = wall.height - binding_rows;
    const long long share = spare / rows + (row - binding_rows < spare % rows ? 1 : 0);
    return {row % (wall.width - 2 * share + 1), share};
}

namespace picture {

namespace colour = kit::colour;

constexpr double unit = 20;        // the side of a short brick
constexpr long long longest = 9;   // a longer side of a wall is abridged
constexpr long long skipped = -1;  // stands for all that an abridged sequence leaves out
constexpr double page_width = 860;
constexpr double padding = 14;
constexpr double label_height = 52;

// The rows or the columns to show.
inline std::vector<long long> shown_of(long long count) {
    if (count > longest) return {0, 1, 2, 3, skipped, count - 4, count - 3, count - 2, count - 1};
    std::vector<long long> all;
    while (std::ssize(all) < count) all.push_back(std::ssize(all));
    return all;
}

inline double drawn_length(long long count) {
    return unit * std::min(count, longest);
}

// `columns` is 1 for a long brick too if its other half is left out.
inline void draw_brick(kit::Svg& svg, kit::Point corner, int columns, bool is_long,
                       bool has_studs) {
    const kit::Paint paint{is_long ? colour::sky : colour::orange, colour::ink, 1.2};
    for (int stud = 0; has_studs && stud < columns; ++stud) {
        svg.rect({corner.x + (stud + 0.25) * unit, corner.y - 4}, unit / 2, 6, paint, 1);
    }
    svg.rect(corner, columns * unit, unit, paint, 2);
}

// Shows that a brick goes on, to the right (1) or to the left (-1) of `edge`.
inline void draw_tear(kit::Svg& svg, kit::Point edge, int direction) {
    std::vector<kit::Point> teeth;
    for (int at = 0; at <= 4; ++at) {
        teeth.push_back({edge.x - direction * (at % 2 == 0 ? 1 : 6), edge.y + at * unit / 4});
    }
    teeth.push_back({edge.x + direction, edge.y + unit});
    teeth.push_back({edge.x + direction, edge.y});
    svg.polygon(teeth, {colour::paper});
}

inline void draw_dots(kit::Svg& svg, kit::Point centre, kit::Point step) {
    for (const int at : {-1, 0, 1}) {
        svg.circle({centre.x + at * step.x, centre.y + at * step.y}, 1.4, {colour::ink});
    }
}

inline void draw_row(kit::Svg& svg, kit::Point corner, Row row, long long width, bool is_top) {
    const std::vector<long long> columns = shown_of(width);
    for (int at = 0; at < std::ssize(columns); ++at) {
        const kit::Point place{corner.x + at * unit, corner.y};
        if (columns[at] == skipped) {
            draw_dots(svg, {place.x + unit / 2, place.y + unit / 2}, {4.5, 0});
            continue;
        }
        const bool is_double = row.joins_to_next(columns[at]) && columns[at + 1] != skipped;
        draw_brick(svg, place, is_double ? 2 : 1, row.is_long(columns[at]), is_top);
        if (is_double) {
            ++at;
        } else if (row.joins_to_next(columns[at])) {
            draw_tear(svg, {place.x + unit, place.y}, 1);
        } else if (row.is_long(columns[at])) {
            draw_tear(svg, place, -1);
        }
    }
}

inline void draw_wall(kit::Svg& svg, kit::Point corner, const Input& input, Wall wall) {
    const double width = drawn_length(wall.width);
    double top = corner.y + drawn_length(wall.height);
    for (const long long row : shown_of(wall.height)) {
        top -= unit;
        if (row != skipped) {
            draw_row(svg, {corner.x, top}, lay_row(input, wall, row), wall.width,
                     row == wall.height - 1);
            continue;
        }
        for (int column = 0; column * unit < width; ++column) {
            draw_dots(svg, {corner.x + (column + 0.5) * unit, top + unit / 2}, {0, 4.5});
        }
    }
}

inline void draw_crossed_out(kit::Svg& svg, kit::Point corner, double width, double height) {
    const kit::Point opposite{corner.x + width, corner.y + height};
    svg.rect(corner, width, height, {colour::pale, colour::grey, 1.2, true});
    svg.line({corner, opposite}, {colour::none, colour::red, 2});
    svg.line({{corner.x, opposite.y}, {opposite.x, corner.y}}, {colour::none, colour::red, 2});
}

// One place in the gallery: a wall, or else a sign that stands in for walls.
struct Card {
    std::optional<Wall> wall{};
    std::string sign{};
    kit::Text note{};
    bool is_faulty = false;

    double height() const { return wall ? drawn_length(wall->height) : 2 * unit; }
    double width() const {
        const double drawing =
            wall ? std::max(drawn_length(wall->width), 9.0 * wall->name().size()) : 0;
        return std::max(drawing, 104.0) + 2 * padding;
    }
};

inline void draw_card(kit::Svg& svg, double left, double ground, const Input& input,
                      const Card& card) {
    const double middle = left + card.width() / 2;
    const double top = ground - card.height();
    kit::Text note = card.note;
    if (card.wall) {
        const double width = drawn_length(card.wall->width);
        const kit::Point corner{middle - width / 2, top};
        if (obstacle(input, *card.wall)) {
            draw_crossed_out(svg, corner, width, card.height());
            note = {"impossible", "не построить"};
        } else {
            draw_wall(svg, corner, input, *card.wall);
        }
        svg.rect({corner.x - 6, ground + 0.6}, width + 12, 4, {colour::grey}, 2);
        svg.label({middle, ground + 19}, card.wall->name(), {.bold = true});
    } else {
        svg.label({middle, ground - unit}, card.sign, {30, colour::grey});
    }
    if (!note.en.empty()) {
        svg.label({middle, ground + (card.wall ? 37 : 19)}, note,
                  {13, card.is_faulty ? colour::red : colour::grey});
    }
    if (card.is_faulty) {
        svg.mark_fault({left + 2, top - padding}, card.width() - 4,
                       card.height() + padding + label_height);
    }
}

inline void draw_gallery(kit::Svg& svg, double top, const Input& input,
                         const std::vector<Card>& cards) {
    for (auto card = cards.begin(); card != cards.end();) {
        auto end = card;
        double height = 0;
        for (double width = 0; end != cards.end() && width + end->width() <= page_width; ++end) {
            width += end->width();
            height = std::max(height, end->height());
        }
        const double ground = top + padding + height;
        for (double left = 0; card != end; ++card) {
            draw_card(svg, left, ground, input, *card);
            left += card->width();
        }
        top = ground + label_height + padding;
    }
}

inline void draw_set(kit::Svg& svg, const Input& input) {
    const kit::Font font{.align = kit::Align::start};
    draw_brick(svg, {padding + unit, 0}, 1, false, true);
    svg.label({padding + 2.5 * unit, unit / 2},
              kit::text("short bricks: {0}", "коротких деталей: {0}", input.short_bricks), font);
    draw_brick(svg, {padding, 30}, 2, true, true);
    svg.label({padding + 2.5 * unit, 30 + unit / 2},
              kit::text("long bricks: {0}", "длинных деталей: {0}", input.long_bricks), font);
}

// The walls listed, with the missing one put in its place.
inline std::vector<Wall> read_walls(const Input& input, kit::Reader& output,
                                    const std::vector<long long>& where) {
    std::vector<Wall> walls;
    kit::read_while_possible([&] {
        for (long long rest = read_count(output); rest > 0; --rest)
            walls.push_back(read_wall(output));
    });
    if (where.size() == 2)
        walls.insert(walls.begin() + where[0], {where[1], input.area() / where[1]});
    return walls;
}

// A long list keeps its ends and the walls around `focus`.
inline std::vector<Card> abridged(const std::vector<Wall>& walls, long long focus,
                                  const Card& in_focus) {
    const long long count = std::ssize(walls);
    const auto is_kept = [&](long long at) {
        return count <= 12 || at < 3 || at >= count - 3 || std::abs(at - focus) <= 1;
    };
    std::vector<Card> cards;
    for (long long at = 0; at < count;) {
        long long end = at + 1;
        while (!is_kept(at) && !is_kept(end)) ++end;
        if (end - at > 1) {
            cards.push_back({.sign = "…", .note = kit::text("{0} more", "ещё {0}", end - at)});
        } else {
            cards.push_back(at == focus ? in_focus : Card{});
            cards.back().wall = walls[at];
        }
        at = end;
    }
    return cards;
}

}  // namespace picture

inline void draw(kit::Svg& svg, const Input& input, kit::Reader& output,
                 const std::optional<kit::Fault>& fault) {
    using picture::Card;
    const std::vector<long long> where = fault ? fault->where : std::vector<long long>{};
    const std::vector<Wall> walls = picture::read_walls(input, output, where);
    Card in_focus{.is_faulty = !where.empty()};
    if (where.size() == 1) in_focus.note = {"out of place", "не на месте"};
    if (where.size() == 2) in_focus.note = {"missing", "пропущена"};
    std::vector<Card> cards =
        picture::abridged(walls, where.empty() ? std::ssize(walls) / 2 : where[0], in_focus);
    if (fault && where.empty()) {
        cards.push_back({.sign = "?", .note = {"unreadable", "не прочитать"}, .is_faulty = true});
    }

    picture::draw_set(svg, input);
    picture::draw_gallery(svg, 70, input, cards);
    if (cards.empty())
        svg.caption({"These bricks make no wall.", "Из этих деталей стену не построить."});
    const auto is_abridged = [&](const Card& card) {
        return card.wall && std::max(card.wall->width, card.wall->height) > picture::longest &&
               !obstacle(input, *card.wall);
    };
    if (std::ranges::any_of(cards, is_abridged)) {
        svg.caption({"Dots stand for the rows and columns left out.",
                     "Точками заменены ряды и столбцы, которые не поместились."});
    }
}

}  // namespace legowall
