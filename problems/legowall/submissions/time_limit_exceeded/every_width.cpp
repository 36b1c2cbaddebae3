// Tries every width up to the area, not only up to its square root.
#include <iostream>
#include <vector>

int main() {
    long long a, b;
    std::cin >> a >> b;
    const long long area = a + 2 * b;
    std::vector<long long> widths;
    for (long long w = 1; w <= area; ++w) {
        if (area % w != 0) continue;
        if (b >= w - 1 && (w % 2 == 1 ? a >= area / w : w == 2 || a >= 2)) widths.push_back(w);
    }
    std::cout << widths.size() << '\n';
    for (long long w : widths) std::cout << w << ' ' << area / w << '\n';
}
