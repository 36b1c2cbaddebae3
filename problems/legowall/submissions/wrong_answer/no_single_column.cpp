// Starts the divisors from 2, and so misses the walls of a single column or a single row.
#include <iostream>
#include <set>

int main() {
    long long a, b;
    std::cin >> a >> b;
    const long long area = a + 2 * b;
    std::set<long long> widths;
    for (long long d = 2; d * d <= area; ++d) {
        if (area % d != 0) continue;
        for (long long w : {d, area / d}) {
            if (b >= w - 1 && (w % 2 == 1 ? a >= area / w : w == 2 || a >= 2)) widths.insert(w);
        }
    }
    std::cout << widths.size() << '\n';
    for (long long w : widths) std::cout << w << ' ' << area / w << '\n';
}
