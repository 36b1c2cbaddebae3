#include "draw.hpp"

#include "kit/visualizer.hpp"

int main(int argc, char** argv) {
    return kit::visualizer_main(argc, argv, triangles::read_input, triangles::check,
                                triangles::draw);
}
