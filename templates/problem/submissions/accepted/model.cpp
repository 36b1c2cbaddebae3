// After sorting, some closest pair stands side by side.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    int count = 0;
    std::cin >> count;
    std::vector<int> values(count);
    for (int& value : values) std::cin >> value;

    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](int left, int right) { return values[left] < values[right]; });

    const auto gap_before = [&](int i) { return values[order[i]] - values[order[i - 1]]; };
    int best = 1;
    for (int i = 2; i < count; ++i) {
        if (gap_before(i) < gap_before(best)) best = i;
    }
    std::cout << order[best - 1] + 1 << ' ' << order[best] + 1 << '\n';
}
