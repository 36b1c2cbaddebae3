#include "any_input.hpp"
#include "check.hpp"
#include "kit/generator.hpp"

namespace legowall {
namespace {

// no_walls LIMIT: both counts are from 2 to LIMIT, and the bricks make no wall.
Input no_walls(kit::Random& random, const kit::Numbers& numbers) {
    constexpr int max_attempts = 1000;
    for (int attempt = 0; attempt < max_attempts; ++attempt) {
        Input input;
        input.short_bricks = random.between(2, numbers.at(0));
        input.long_bricks = random.between(2, numbers.at(0));
        if (possible_walls(input).empty()) return input;
    }
    kit::give_up("found no bricks that make no wall");
}

}  // namespace
}  // namespace legowall

int main(int argc, char** argv) {
    using namespace legowall;
    return kit::generator_main(argc, argv, write_input, any_input, {{"no_walls", no_walls}});
}
