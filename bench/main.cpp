#include <map>

#include "bench/measure.hpp"

int main(int argc, char** argv) {
    using namespace olymp::bench;
    const std::map<std::string, void (*)()> benchmarks{{"solutions", solutions},
                                                       {"judging", judging},
                                                       {"packages", packages},
                                                       {"verify", verifying},
                                                       {"queue", queue},
                                                       {"commands", commands},
                                                       {"stress", counterexamples},
                                                       {"stress-unseen", unseen_counterexamples}};
    const Words chosen(argv + 1, argv + argc);
    try {
        for (const std::string& name : chosen) {
            if (!benchmarks.contains(name))
                throw std::runtime_error("no benchmark is called " + name);
        }
        for (const auto& [name, benchmark] : benchmarks) {
            if (chosen.empty() || std::ranges::count(chosen, name) > 0) benchmark();
        }
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
