// Runs a problem's solutions and checker inside the test process: a hundred times quicker than
// spawning them, and under the sanitizers.
#pragma once

#include <gtest/gtest.h>

#include <iostream>
#include <sstream>
#include <string>
#include <string_view>

#include "kit/checker.hpp"
#include "kit/random.hpp"
#include "kit/visualizer.hpp"

namespace harness {

// The build renames the main function of problems/ID/submissions/*/NAME.cpp to ID_NAME.
using Solution = int (*)();

inline std::string run(Solution solution, const std::string& input) {
    // Only the first call replaces the buffers, so make it before a solution can.
    std::ios::sync_with_stdio(false);
    std::stringbuf in(input);
    std::stringbuf out;
    auto* const real_in = std::cin.rdbuf(&in);
    auto* const real_out = std::cout.rdbuf(&out);
    solution();
    std::cin.rdbuf(real_in);
    std::cout.rdbuf(real_out);
    return out.str();
}

template <typename Input>
struct Problem {
    Input (*read)(kit::Reader&);
    std::string (*write)(const Input&);
    void (*check)(const Input&, kit::Reader&);
    Input (*any_input)(kit::Random&);

    std::string solve(Solution solution, const Input& input) const {
        return run(solution, write(input));
    }

    // The checker's English reason, or nothing if it accepts.
    std::string objection(const Input& input, std::string_view output) const {
        const auto fault = kit::find_fault(input, output, check);
        return fault ? fault->reason.en : "";
    }

    // The strict validator's English reason, or nothing if it accepts.
    std::string input_objection(std::string_view text) const {
        try {
            kit::Reader reader(text, kit::Spacing::strict);
            read(reader);
            reader.end();
            return "";
        } catch (const kit::Fault& fault) {
            return fault.reason.en;
        }
    }

    // Seeded inputs, from tiny up to `max_scale`.
    template <typename Visit>
    void for_random_inputs(int count, int max_scale, Visit visit) const {
        for (int seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
            kit::Random random(seed, seed % (max_scale + 1));
            visit(any_input(random));
        }
    }

    // What holds for every problem: random inputs are valid, the checker accepts the model's
    // answers, and it survives any damage to them, explaining itself in both languages.
    void expect_sound(Solution model) const {
        kit::Random random(1);
        for_random_inputs(202, kit::Random::full_scale, [&](const Input& input) {
            SCOPED_TRACE(write(input));
            ASSERT_EQ(input_objection(write(input)), "");
            const std::string answer = solve(model, input);
            ASSERT_EQ(objection(input, answer), "");
            ASSERT_NE(objection(input, ""), "");
            ASSERT_NE(objection(input, answer + " 1"), "");
            for (int attempt = 0; attempt < 5; ++attempt) {
                const auto fault = kit::find_fault(input, damaged(answer, random), check);
                ASSERT_TRUE(!fault || fault->reason.ru != fault->reason.en);
            }
        });
    }

    // Any output can be drawn, in a picture of bounded size that says so if the output is wrong.
    template <typename Draw>
    void expect_drawable(Solution model, Draw draw) const {
        kit::Random random(2);
        for_random_inputs(101, kit::Random::full_scale, [&](const Input& input) {
            const std::string answer = solve(model, input);
            for (const std::string& output : {answer, std::string(), damaged(answer, random)}) {
                const std::string svg = kit::picture_of(input, output, false, check, draw);
                ASSERT_LT(svg.size(), 1U << 20) << write(input);
                ASSERT_EQ(svg.find("nan"), std::string::npos) << write(input) << output;
                ASSERT_EQ(svg.find(">Wrong: ") == std::string::npos,
                          objection(input, output).empty());
            }
        });
    }

private:
    static std::string damaged(std::string text, kit::Random& random) {
        const auto junk = random.pick<std::string>({"",
                                                    "0",
                                                    "-1",
                                                    " 1 ",
                                                    "\n",
                                                    "2147483648",
                                                    "99999999999999999999",
                                                    "x",
                                                    "\xFF",
                                                    {'\0'}});
        const auto at = random.between(0, static_cast<long long>(text.size()));
        return text.replace(at, random.between(0, 3), junk);
    }
};

}  // namespace harness
