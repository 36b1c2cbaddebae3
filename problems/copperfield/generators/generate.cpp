#include "any_input.hpp"
#include "kit/generator.hpp"

namespace copperfield {
namespace {

// side LOW HIGH: a side in this range, of the same parity as LOW.
Input side(kit::Random& random, const kit::Numbers& numbers) {
    Input input;
    input.side = numbers.at(0) + 2 * random.between(0, (numbers.at(1) - numbers.at(0)) / 2);
    return input;
}

}  // namespace
}  // namespace copperfield

int main(int argc, char** argv) {
    using namespace copperfield;
    return kit::generator_main(argc, argv, write_input, any_input, {{"side", side}});
}
