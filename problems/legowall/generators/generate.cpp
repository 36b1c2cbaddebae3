#include "any_input.hpp"
#include "kit/generator.hpp"

namespace legowall {
namespace {

// spare_long LIMIT SPARE: some wide wall has SPARE (-1 or 0) more long bricks than it needs.
Input spare_long(kit::Random& random, const kit::Numbers& numbers) {
    const long long height = random.between(3, 9);
    const long long widest = (numbers.at(0) - 4) / (height - 2);
    const long long width = random.between(widest * 3 / 4, widest);
    const long long long_bricks = width - 1 + numbers.at(1);
    return {width * height - 2 * long_bricks, long_bricks};
}

// spare_short LIMIT SPARE: some wall of odd width has SPARE (-2 or 0) more short bricks than it
// needs.
Input spare_short(kit::Random& random, const kit::Numbers& numbers) {
    const long long height = random.between(5, numbers.at(0) / 20);
    const long long most_in_a_row = (numbers.at(0) - 1) / height;
    const long long width = 2 * random.between(most_in_a_row * 3 / 4, most_in_a_row) + 1;
    const long long short_bricks = height + numbers.at(1);
    return {short_bricks, (width * height - short_bricks) / 2};
}

}  // namespace
}  // namespace legowall

int main(int argc, char** argv) {
    using namespace legowall;
    return kit::generator_main(argc, argv, write_input, any_input,
                               {{"spare_long", spare_long}, {"spare_short", spare_short}});
}
