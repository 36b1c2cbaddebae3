#include "check.hpp"

#include "kit/checker.hpp"

int main(int argc, char** argv) {
    return kit::checker_main(argc, argv, triangles::read_input, triangles::check);
}
