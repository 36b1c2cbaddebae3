// The main function of a test generator:
//
//     generate TEST_NAME RECIPE [NUMBER...] > input
//
// The test's name is the seed, so one recipe gives different tests under different names.
// The search for counterexamples calls it in another way; a seed of 0 asks for the lowest choices:
//
//     generate --replay SEED SCALE < choices > choices-and-input
#pragma once

#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "choices.hpp"
#include "io.hpp"
#include "random.hpp"

namespace kit {

using Numbers = std::vector<long long>;

template <typename Input>
struct Recipe {
    std::string_view name;
    Input (*make)(Random&, const Numbers&);
};

// FNV-1a.
inline std::uint64_t seed_from(std::string_view name) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const unsigned char byte : name) hash = (hash ^ byte) * 0x100000001B3;
    return hash;
}

// `any_input` can make every valid input, and is also the recipe named "any".
template <typename Input>
int generator_main(int argc, char** argv, std::string (*write)(const Input&),
                   Input (*any_input)(Random&), std::initializer_list<Recipe<Input>> recipes = {}) {
    if (argc < 3) give_up("usage: generate TEST_NAME RECIPE [NUMBER...]");
    if (argc == 4 && std::string_view(argv[1]) == "--replay") {
        const std::uint64_t seed = std::strtoull(argv[2], nullptr, 10);
        const std::string script = read_all(stdin);
        std::string_view unread = script;
        Random random(seed, std::atoi(argv[3]));
        random.replay(unpack(unread), seed != 0);
        const std::string input = write(any_input(random));
        write_all(stdout, pack(random.choices()) + input);
        return 0;
    }
    Random random(seed_from(argv[1]));
    const std::string name = argv[2];
    if (name == "any") {
        write_all(stdout, write(any_input(random)));
        return 0;
    }
    Numbers numbers;
    for (int i = 3; i < argc; ++i) numbers.push_back(std::atoll(argv[i]));
    for (const Recipe<Input>& recipe : recipes) {
        if (recipe.name != name) continue;
        write_all(stdout, write(recipe.make(random, numbers)));
        return 0;
    }
    give_up("unknown recipe " + name);
}

}  // namespace kit
