// Accepts any right output. If there is only ever one, delete this folder: tokens are compared.
#include <algorithm>
#include <cstdlib>

#include "input.hpp"
#include "kit/checker.hpp"

namespace {

int least_difference(std::vector<int> values) {
    std::sort(values.begin(), values.end());
    int least = max_value;
    for (std::size_t i = 1; i < values.size(); ++i)
        least = std::min(least, values[i] - values[i - 1]);
    return least;
}

void check(const Input& input, kit::Reader& output) {
    const std::vector<int>& values = input.values;
    const int first = output.integer({"the first position", "первый номер"}, 1, values.size());
    const int second = output.integer({"the second position", "второй номер"}, 1, values.size());
    if (first == second) kit::reject("the positions are the same", "номера совпадают");
    const int found = std::abs(values[first - 1] - values[second - 1]);
    const int least = least_difference(values);
    if (found > least) {
        kit::reject("these numbers differ by {0}, but two others by {1}",
                    "эти числа различаются на {0}, а два других — на {1}", found, least);
    }
}

}  // namespace

int main(int argc, char** argv) {
    return kit::checker_main(argc, argv, read_input, check);
}
