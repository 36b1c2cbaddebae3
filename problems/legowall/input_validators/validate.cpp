#include "input.hpp"
#include "kit/validator.hpp"

int main(int argc, char** argv) {
    return kit::validator_main(argc, argv, legowall::read_input, legowall::check_subtask);
}
