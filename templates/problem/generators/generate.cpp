#include "input.hpp"
#include "kit/generator.hpp"

namespace {

// Can make every valid input. `olymp stress` draws its inputs from here, smallest first.
Input any_input(kit::Random& random) {
    Input input;
    input.values.resize(random.size(2, max_count));
    for (int& value : input.values) value = random.size(0, max_value);
    return input;
}

// uniform COUNT LARGEST
Input uniform(kit::Random& random, const kit::Numbers& numbers) {
    Input input;
    input.values.resize(numbers.at(0));
    for (int& value : input.values) value = random.between(0, numbers.at(1));
    return input;
}

}  // namespace

int main(int argc, char** argv) {
    return kit::generator_main(argc, argv, write_input, any_input, {{"uniform", uniform}});
}
