#include "input.hpp"
#include "kit/validator.hpp"

int main(int argc, char** argv) {
    return kit::validator_main(argc, argv, read_input);
}
