// Draws a trick as a comic strip: the start, each round up to the first fault, and the end. A board
// too large to read is drawn as a map, beside a close-up of the place where something happens.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check.hpp"
#include "kit/visualizer.hpp"

namespace copperfield {
namespace picture {

namespace colour = kit::colour;

constexpr std::string_view pale_orange = "#fbe3b0";

constexpr int largest_whole_side = 12;
constexpr int close_up_side = 5;
constexpr double map_size = 200;
constexpr double page_width = 880;
constexpr double gutter = 30;
constexpr double title_height = 34;
constexpr std::size_t most_strips = 1000;  // in a map; this bounds the size of the file

// A block of cells on a map looks like the last of these that it holds.
enum class Look : std::uint8_t { gone, free, finger, removed };

// After the moves of a round. The round after the last one shows the end.
inline Look look_of(const Trick& trick, int round, int cell) {
    if (const int removed_in = trick.removed_in(cell); removed_in != 0 && removed_in <= round) {
        return removed_in == round ? Look::removed : Look::gone;
    }
    const auto& rounds = trick.rounds();
    const auto colour = (round < std::ssize(rounds) ? rounds[round] : rounds.back()).finger_colour;
    return (colour ? trick.board().colour(cell) == *colour : cell == 1) ? Look::finger : Look::free;
}

inline void draw_cell(kit::Svg& svg, kit::Point corner, double size, Look look,
                      const std::string& number) {
    const kit::Point inner{corner.x + 1, corner.y + 1};
    const kit::Point centre{corner.x + size / 2, corner.y + size / 2};
    if (look == Look::gone) {
        svg.rect({inner.x + 1, inner.y + 1}, size - 4, size - 4, {colour::none, "#c9cfd9", 1, true},
                 4);
        return;
    }
    svg.rect(inner, size - 2, size - 2, {look == Look::removed ? pale_orange : colour::pale}, 4);
    if (look == Look::finger) svg.circle(centre, size * 0.42, {colour::blue});
    if (look == Look::removed) {
        const double arm = size * 0.38;
        for (const double rise : {-arm, arm}) {
            svg.line({{centre.x - arm, centre.y - rise}, {centre.x + arm, centre.y + rise}},
                     {colour::none, colour::orange, 2});
        }
        if (!number.empty()) svg.circle(centre, size * 0.25, {pale_orange});
    }
    if (number.empty()) return;
    const double font_size = size * (number.size() <= 2 ? 0.4 : number.size() == 3 ? 0.34 : 0.25);
    svg.label(centre, number, {font_size, look == Look::finger ? colour::paper : colour::ink});
}

// Equal blocks that lie next to each other in a row of a map, measured in cells.
struct Strip {
    int row = 0;
    int column = 0;
    int width = 0;
    int height = 0;
    Look look = Look::gone;
};

class Comic {
public:
    Comic(kit::Svg& svg, const Trick& trick, int side)
        : svg_(svg),
          trick_(trick),
          side_(side),
          window_(has_map() ? close_up_side : side),
          cell_size_(has_map() ? map_size / close_up_side : std::clamp(180 / side, 32, 60)) {}

    bool has_map() const { return side_ > largest_whole_side; }
    double height() const { return window_ * cell_size_; }
    double width() const { return has_map() ? 2 * map_size + 12 : std::max(height(), 170.0); }

    // The close-up shows `blamed`, which gets marked, unless it is 0.
    void draw_board(kit::Point corner, int round, int blamed) {
        const int focus = (blamed != 0 ? blamed : notable_cell(round)) - 1;
        const int top = std::clamp(focus / side_ - window_ / 2, 0, side_ - window_);
        const int left = std::clamp(focus % side_ - window_ / 2, 0, side_ - window_);
        if (has_map()) {
            draw_map(corner, round, top, left);
            corner.x += width() - height();
            svg_.rect(corner, height(), height(), {colour::none, colour::ink, 1.5}, 4);
        }
        const auto place = [&](int row, int column) {
            return kit::Point{corner.x + (column - left) * cell_size_,
                              corner.y + (row - top) * cell_size_};
        };
        for (int row = top; row < top + window_; ++row) {
            for (int column = left; column < left + window_; ++column) {
                const int cell = row * side_ + column + 1;
                draw_cell(svg_, place(row, column), cell_size_, look_of(trick_, round, cell),
                          std::to_string(cell));
            }
        }
        if (blamed != 0)
            svg_.mark_fault(place(focus / side_, focus % side_), cell_size_, cell_size_);
    }

private:
    // The first cell that the round removes, or else the first with a finger.
    int notable_cell(int round) const {
        int best = 1;
        for (int cell = 2; cell <= side_ * side_; ++cell) {
            if (look_of(trick_, round, cell) > look_of(trick_, round, best)) best = cell;
        }
        return best;
    }

    // A map does not show fingers.
    std::vector<Strip> strips(int round, int block) const {
        std::vector<Strip> found;
        for (int row = 0; row < side_; row += block) {
            for (int column = 0; column < side_; column += block) {
                Strip next{row, column, std::min(block, side_ - column),
                           std::min(block, side_ - row)};
                for (int at = 0; at < next.width * next.height; ++at) {
                    const int cell = (row + at / next.width) * side_ + column + at % next.width + 1;
                    next.look = std::max(next.look, look_of(trick_, round, cell));
                }
                if (next.look == Look::finger) next.look = Look::free;
                if (column > 0 && found.back().look == next.look) {
                    found.back().width += next.width;
                } else {
                    found.push_back(next);
                }
            }
        }
        return found;
    }

    void draw_map(kit::Point corner, int round, int top, int left) {
        std::vector<Strip> found = strips(round, 1);
        for (int block = 2; found.size() > most_strips; ++block) found = strips(round, block);
        const double scale = map_size / side_;
        const auto place = [&](int row, int column) {
            return kit::Point{corner.x + column * scale, corner.y + row * scale};
        };
        const auto cover = [&](const Strip& strip, const kit::Paint& paint) {
            const kit::Point from = place(strip.row, strip.column);
            const kit::Point to = place(strip.row + strip.height, strip.column + strip.width);
            svg_.rect(from, to.x - from.x, to.y - from.y, paint);
        };
        for (const Strip& strip : found) {
            const std::string_view fill =
                strip.look == Look::removed ? colour::orange : colour::pale;
            // The outline hides the seams between strips.
            if (strip.look != Look::gone) cover(strip, {fill, fill, 0.7});
        }
        svg_.rect(corner, map_size, map_size, {colour::none, colour::grey, 0.5});
        cover({top, left, window_, window_}, {colour::none, colour::ink, 1.5});
    }

    kit::Svg& svg_;
    const Trick& trick_;
    int side_;
    int window_;  // the side of the square whose cells are drawn one by one
    double cell_size_;
};

inline kit::Text title_of(const Trick& trick, int round) {
    if (round == 0) return {"Start", "Начало"};
    if (round == std::ssize(trick.rounds())) return {"End", "Конец"};
    const int moves = trick.rounds()[round].moves;
    return kit::text("Round {0}: K = {1}", "Раунд {0}: K = {1}", round,
                     moves == 0 ? "?" : std::to_string(moves));
}

inline void draw_legend(kit::Svg& svg, double top) {
    const auto explain = [&](double left, Look look, const kit::Text& words) {
        draw_cell(svg, {left, top}, 22, look, "");
        svg.label({left + 28, top + 11}, words, {.size = 13, .align = kit::Align::start});
    };
    explain(0, Look::finger, {"a finger may be here", "здесь может быть палец"});
    explain(220, Look::removed, {"removed in this round", "убирается в этом раунде"});
    explain(450, Look::gone, {"removed earlier", "убрана раньше"});
}

}  // namespace picture

inline void draw(kit::Svg& svg, const Input& input, kit::Reader& output,
                 const std::optional<kit::Fault>& fault) {
    using picture::gutter;
    Trick trick(input.side);
    bool reaches_end = false;
    kit::read_while_possible([&] {
        trick.read_script(output);
        reaches_end = true;
    });
    const int blamed = fault && !fault->where.empty() ? fault->where[0] : 0;

    // One frame in the middle stands for all the rounds that do not fit.
    picture::Comic comic(svg, trick, input.side);
    const int needed = std::ssize(trick.rounds()) + (reaches_end ? 1 : 0);
    const int frames = std::min(needed, input.side > 8 ? 8 : 12);
    const int middle = frames / 2;
    const int per_row = (picture::page_width + gutter) / (comic.width() + gutter);
    kit::Point corner;
    for (int frame = 0; frame < frames; ++frame) {
        const int row = frame / per_row;
        corner = {frame % per_row * (comic.width() + gutter),
                  row * (comic.height() + picture::title_height + 16)};
        const int round = frame < middle ? frame : frame + needed - frames;
        if (frame == middle && needed > frames) {
            const kit::Point centre{corner.x + comic.width() / 2, corner.y + comic.height() / 2};
            svg.label({centre.x, centre.y - 24}, "…", {30, kit::colour::grey});
            svg.label({centre.x, centre.y + 10},
                      kit::text("rounds {0}–{1}", "раунды {0}–{1}", middle, round),
                      {14, kit::colour::grey});
            continue;
        }
        svg.label({corner.x + 1, corner.y - 18}, picture::title_of(trick, round),
                  {.size = 13, .align = kit::Align::start, .bold = true});
        comic.draw_board(corner, round, frame == frames - 1 ? blamed : 0);
    }
    if (fault && blamed == 0) {
        svg.mark_fault({corner.x - 8, corner.y - picture::title_height}, comic.width() + 16,
                       comic.height() + picture::title_height + 8);
    }
    picture::draw_legend(svg, corner.y + comic.height() + 22);
    if (comic.has_map()) {
        svg.caption(
            {"Left in each pair: the whole board, fingers not shown. Right: the framed part, "
             "enlarged.",
             "В каждой паре слева всё поле (пальцы не показаны), справа — его часть в рамке, "
             "крупно."});
    }
}

}  // namespace copperfield
