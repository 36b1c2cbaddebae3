// Takes the XOR itself for the number of heads to cut.
#include <iostream>
#include <vector>

int main() {
    int count[4] = {};
    std::cin >> count[2] >> count[3];
    const int sum = (count[2] % 2 * 2) ^ (count[3] % 2 * 3);
    std::vector<int> kinds;
    for (int heads = 2; heads <= 3; ++heads) {
        if (count[heads] > 0 && (heads ^ sum) < heads) kinds.push_back(heads);
    }
    if (kinds.empty()) {
        std::cout << "2\n";
        return 0;
    }
    std::cout << "1\n" << kinds.size() << '\n';
    for (int heads : kinds) std::cout << heads << ' ' << sum << '\n';
}
