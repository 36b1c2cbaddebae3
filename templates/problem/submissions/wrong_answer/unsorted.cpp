// Compares neighbours, but forgets to sort.
#include <cstdlib>
#include <iostream>
#include <vector>

int main() {
    int count = 0;
    std::cin >> count;
    std::vector<int> values(count);
    for (int& value : values) std::cin >> value;

    const auto gap_before = [&](int i) { return std::abs(values[i] - values[i - 1]); };
    int best = 1;
    for (int i = 2; i < count; ++i) {
        if (gap_before(i) < gap_before(best)) best = i;
    }
    std::cout << best << ' ' << best + 1 << '\n';
}
