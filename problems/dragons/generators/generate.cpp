#include "any_input.hpp"
#include "kit/generator.hpp"

namespace dragons {
namespace {

// parities N_PARITY M_PARITY
Input parities(kit::Random& random, const kit::Numbers& numbers) {
    Input input;
    input.two_headed = 2 * random.between(2, max_dragons / 2 - 1) + numbers.at(0);
    input.three_headed = 2 * random.between(2, max_dragons / 2 - 1) + numbers.at(1);
    return input;
}

}  // namespace
}  // namespace dragons

int main(int argc, char** argv) {
    using namespace dragons;
    return kit::generator_main(argc, argv, write_input, any_input, {{"parities", parities}});
}
