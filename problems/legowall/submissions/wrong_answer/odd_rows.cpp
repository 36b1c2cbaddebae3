// Forgets that every row of an odd width holds a short brick.
#include <iostream>
#include <set>

int main() {
    long long a, b;
    std::cin >> a >> b;
    const long long area = a + 2 * b;
    std::set<long long> widths;
    for (long long d = 1; d * d <= area; ++d) {
        if (area % d != 0) continue;
        for (long long w : {d, area / d}) {
            if (w == 1 ? b == 0 : b >= w - 1 && (w == 2 || a > 0)) widths.insert(w);
        }
    }
    std::cout << widths.size() << '\n';
    for (long long w : widths) std::cout << w << ' ' << area / w << '\n';
}
