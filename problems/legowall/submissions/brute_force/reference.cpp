// Lays the bricks in every possible way, row by row. Of an unfinished wall it remembers only the
// bricks left and the vertical lines crossed. The time is exponential in the width.
#include <iostream>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace {

struct Site {
    long long short_left = 0;
    long long long_left = 0;
    std::string lines;  // after each column but the last: '|' if open, '-' if crossed

    bool operator<(const Site& other) const {
        return std::tie(short_left, long_left, lines) <
               std::tie(other.short_left, other.long_left, other.lines);
    }
};

// Collects every way to fill a row from `column` on, and leaves `site` as it was.
void finish_row(Site& site, std::size_t column, std::set<Site>& results) {
    const std::size_t width = site.lines.size() + 1;
    if (column == width) {
        results.insert(site);
        return;
    }
    if (site.short_left > 0) {
        --site.short_left;
        finish_row(site, column + 1, results);
        ++site.short_left;
    }
    if (site.long_left > 0 && column + 2 <= width) {
        --site.long_left;
        const char before = std::exchange(site.lines[column], '-');
        finish_row(site, column + 2, results);
        site.lines[column] = before;
        ++site.long_left;
    }
}

bool can_build(long long width, long long height, long long short_bricks, long long long_bricks) {
    std::set<Site> sites{{short_bricks, long_bricks, std::string(width - 1, '|')}};
    for (long long row = 0; row < height && !sites.empty(); ++row) {
        std::set<Site> higher;
        for (Site site : sites) finish_row(site, 0, higher);
        sites = std::move(higher);
    }
    return sites.count({0, 0, std::string(width - 1, '-')}) > 0;
}

}  // namespace

int main() {
    long long short_bricks = 0;
    long long long_bricks = 0;
    std::cin >> short_bricks >> long_bricks;

    const long long area = short_bricks + 2 * long_bricks;
    std::vector<long long> widths;
    for (long long width = 1; width <= area; ++width) {
        if (area % width == 0 && can_build(width, area / width, short_bricks, long_bricks)) {
            widths.push_back(width);
        }
    }
    std::cout << widths.size() << '\n';
    for (const long long width : widths) std::cout << width << ' ' << area / width << '\n';
    return 0;
}
