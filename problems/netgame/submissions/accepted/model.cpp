// Only the set of whole cells matters, and 50 ropes enclose at most 20 cells. A cut removes the
// whole cells beside its rope, and a set is lost when no cut leads from it to a lost set.
// The table of lost sets is filled 64 sets at a time: six "low" cells choose a bit within a word,
// and the other, "high" cells choose the word. A cut that removes a high cell leads to a finished
// word, so one shift tries it on all 64 sets; eight look-ups then settle the cuts within the word.
// For C cells, time: O(N * 2^C / 64); memory: 2^C bits.
#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <vector>

namespace {

using Cells = std::uint32_t;  // a set of cells
using Word = std::uint64_t;   // a bit for each set of low cells

constexpr int low_cells = 6;
constexpr Cells word_size = 1 << low_cells;

// A rope's midpoint or a cell's centre, with both coordinates doubled to keep them whole.
struct Point {
    int x;
    int y;

    bool operator==(Point other) const { return x == other.x && y == other.y; }
};

std::vector<Point> read_ropes() {
    int count = 0;
    std::cin >> count;
    std::vector<Point> ropes(count);
    for (Point& rope : ropes) {
        Point from{};
        Point to{};
        std::cin >> from.x >> from.y >> to.x >> to.y;
        rope = {from.x + to.x, from.y + to.y};
    }
    return ropes;
}

bool is_surrounded(Point centre, int distance, const std::vector<Point>& points) {
    const auto has = [&](int dx, int dy) {
        return std::count(points.begin(), points.end(), Point{centre.x + dx, centre.y + dy}) > 0;
    };
    return has(-distance, 0) && has(distance, 0) && has(0, -distance) && has(0, distance);
}

// Cells with four whole neighbours come last. Then either all cells are low, or every low cell
// has a rope of its own: in both cases the cuts within a word are the same for all words.
std::vector<Point> whole_cells(const std::vector<Point>& ropes) {
    std::vector<Point> cells;
    for (const Point rope : ropes) {
        const Point above{rope.x, rope.y + 1};
        if (rope.x % 2 == 1 && is_surrounded(above, 1, ropes)) cells.push_back(above);
    }
    std::vector<Point> ordered = cells;
    std::stable_partition(ordered.begin(), ordered.end(),
                          [&](Point cell) { return !is_surrounded(cell, 2, cells); });
    return ordered;
}

// For each rope, the cells that have it as a side.
std::vector<Cells> cuts_of(const std::vector<Point>& ropes, const std::vector<Point>& cells) {
    std::vector<Cells> cuts;
    for (const Point rope : ropes) {
        Cells cut = 0;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const int dx = rope.x - cells[i].x;
            const int dy = rope.y - cells[i].y;
            if (dx * dx + dy * dy == 1) cut |= Cells{1} << i;
        }
        cuts.push_back(cut);
    }
    return cuts;
}

// A cut beside one high cell and one low cell.
struct MixedCut {
    Cells high;
    Cells low;
    Word without_low;  // the low sets that lack that cell
};

// The distinct cuts, by the kinds of cells that they remove.
struct Moves {
    std::vector<Cells> high;
    std::vector<MixedCut> mixed;
    std::array<Word, word_size> leading_to{};  // for each low set, the sets one cut before it
};

Moves moves_of(std::vector<Cells> cuts) {
    std::sort(cuts.begin(), cuts.end());
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    Moves moves;
    for (const Cells cut : cuts) {
        const Cells high = cut / word_size;
        const Cells low = cut % word_size;
        Word without_low = 0;
        for (Cells set = 0; set < word_size; ++set) {
            if ((set & low) == 0) {
                without_low |= Word{1} << set;
            } else if (high == 0) {
                moves.leading_to[set & ~low] |= Word{1} << set;
            }
        }
        if (high != 0 && low == 0) moves.high.push_back(high);
        if (high != 0 && low != 0) moves.mixed.push_back({high, low, without_low});
    }
    return moves;
}

// For a byte of a word and the undecided sets in it: the sets of the word that they show to be won.
using Sieve = std::array<std::array<Word, 256>, 8>;

// The least undecided set is lost and the sets that lead to it are won; the rest is a smaller case.
Sieve sieve_of(const Moves& moves) {
    Sieve sieve{};
    for (int byte = 0; byte < 8; ++byte) {
        for (int least = 7; least >= 0; --least) {
            const Word won = moves.leading_to[8 * byte + least];
            const Word bit = Word{1} << least;
            for (Word others = 0; others < 256; others += 2 * bit) {
                sieve[byte][bit | others] = won | sieve[byte][others & ~(won >> 8 * byte)];
            }
        }
    }
    return sieve;
}

std::vector<Word> lost_sets(Cells all, const Moves& moves) {
    const Sieve sieve = sieve_of(moves);
    std::vector<Word> lost(all / word_size + 1);
    for (Cells high = 0; high < lost.size(); ++high) {
        // A cut whose high cells are already gone reads lost[high], which is still zero.
        Word won = 0;
        for (const Cells cut : moves.high) won |= lost[high & ~cut];
        for (const MixedCut& cut : moves.mixed) {
            const Word targets = lost[high & ~cut.high] & cut.without_low;
            won |= targets | targets << cut.low;
        }
        for (int byte = 0; byte < 8; ++byte) won |= sieve[byte][~won >> 8 * byte & 0xFF];
        lost[high] = ~won;
    }
    return lost;
}

}  // namespace

int main() {
    const std::vector<Point> ropes = read_ropes();
    const std::vector<Point> cells = whole_cells(ropes);
    const std::vector<Cells> cuts = cuts_of(ropes, cells);
    const Cells all = (Cells{1} << cells.size()) - 1;
    const std::vector<Word> lost = lost_sets(all, moves_of(cuts));

    for (std::size_t rope = 0; rope < cuts.size(); ++rope) {
        const Cells left = all & ~cuts[rope];
        if (left != all && (lost[left / word_size] >> left % word_size & 1) != 0) {
            std::cout << "1\n" << rope + 1 << '\n';
            return 0;
        }
    }
    std::cout << "2\n";
    return 0;
}
