#include "any_input.hpp"
#include "kit/generator.hpp"

namespace chessboard {
namespace {

// spoilt N M WRONG_CELLS
Input spoilt(kit::Random& random, const kit::Numbers& numbers) {
    return spoilt_board(random, numbers.at(0), numbers.at(1), numbers.at(2));
}

// plain N M IS_BLACK
Input plain(kit::Random&, const kit::Numbers& numbers) {
    return {std::vector(numbers.at(0), std::string(numbers.at(1), numbers.at(2) == 0 ? 'W' : 'B'))};
}

}  // namespace
}  // namespace chessboard

int main(int argc, char** argv) {
    using namespace chessboard;
    return kit::generator_main(argc, argv, write_input, any_input,
                               {{"spoilt", spoilt}, {"plain", plain}});
}
