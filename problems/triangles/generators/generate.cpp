#include "any_input.hpp"
#include "kit/generator.hpp"

namespace triangles {
namespace {

// irregular|fan|zigzag|balanced N FIRST_VERTEX MIXED
template <Shape shape>
Input shaped(kit::Random& random, const kit::Numbers& numbers) {
    Input input = triangulation(random, numbers.at(0), shape, numbers.at(1));
    if (numbers.at(2) != 0) mix(random, input, 50);
    return input;
}

}  // namespace
}  // namespace triangles

int main(int argc, char** argv) {
    using namespace triangles;
    return kit::generator_main(argc, argv, write_input, any_input,
                               {{"irregular", shaped<Shape::irregular>},
                                {"fan", shaped<Shape::fan>},
                                {"zigzag", shaped<Shape::zigzag>},
                                {"balanced", shaped<Shape::balanced>}});
}
