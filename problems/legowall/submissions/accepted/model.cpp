// The width divides the area A + 2B, so try every divisor. Each of the width - 1 inner lines takes
// a long brick. An odd width takes a short brick in every row, and an even width from 4 takes two
// in all. Nothing else can stop a wall. Time: O(sqrt(A + B)).
#include <algorithm>
#include <iostream>
#include <vector>

namespace {

std::vector<long long> sorted_divisors(long long number) {
    std::vector<long long> divisors;
    for (long long small = 1; small * small <= number; ++small) {
        if (number % small != 0) continue;
        divisors.push_back(small);
        if (small * small != number) divisors.push_back(number / small);
    }
    std::sort(divisors.begin(), divisors.end());
    return divisors;
}

// The wall's area must equal that of the bricks.
bool can_build(long long width, long long height, long long short_bricks, long long long_bricks) {
    if (long_bricks < width - 1) return false;
    if (width % 2 == 1) return short_bricks >= height;
    return width == 2 || short_bricks >= 2;
}

}  // namespace

int main() {
    long long short_bricks = 0;
    long long long_bricks = 0;
    std::cin >> short_bricks >> long_bricks;

    const long long area = short_bricks + 2 * long_bricks;  // too large for an int
    std::vector<long long> widths;
    for (const long long width : sorted_divisors(area)) {
        if (can_build(width, area / width, short_bricks, long_bricks)) widths.push_back(width);
    }
    std::cout << widths.size() << '\n';
    for (const long long width : widths) std::cout << width << ' ' << area / width << '\n';
    return 0;
}
