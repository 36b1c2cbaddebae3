#include "judge/jury_calls.hpp"

#include <map>

#include "base/error.hpp"
#include "judge/ejudge_protocol.hpp"
#include "judge/ending.hpp"
#include "judge/icpc_protocol.hpp"
#include "judge/testlib_protocol.hpp"
#include "kit/io.hpp"

namespace olymp {

std::string role_in_russian(const std::string& role) {
    static const std::map<std::string, std::string> roles{{"checker", "чекер"},
                                                          {"interactor", "интерактор"},
                                                          {"validator", "валидатор"},
                                                          {"generator", "генератор"},
                                                          {"grader", "оценщик"},
                                                          {"visualizer", "визуализатор"},
                                                          {"model solution", "авторское решение"}};
    return roles.contains(role) ? roles.at(role) : role;
}

std::string failure_of(const std::string& role, const Execution& run) {
    const Text ending = assess_ending(run).message;
    return std::string(
        trimmed(fmt::format("the {} failed: {}\n{}", role,
                            ending.en.empty() ? "exited with status 0" : ending.en, run.errors)));
}

Blob output_of(const std::string& role, const Execution& run) {
    if (run.exited_with(0)) return run.output;
    throw JudgeError(
        Text{failure_of(role, run),
             fmt::format("{} не работает: {}\n{}", role_in_russian(role),
                         localized(assess_ending(run).message, Locale::ru), trimmed(run.errors))});
}

const Convention& convention_of(Protocol protocol) {
    static constexpr Convention icpc{kit::exit_accepted, icpc_call, icpc_verdict};
    static constexpr Convention own{kit::exit_accepted, icpc_call, kit_verdict};
    static constexpr Convention testlib{0, testlib_call, testlib_verdict};
    static constexpr Convention testlib_percent{0, testlib_call, testlib_verdict_in_percent};
    static constexpr Convention ejudge{0, ejudge_call, ejudge_verdict};
    static constexpr Convention ejudge_scoring{0, ejudge_call, ejudge_verdict_with_points};
    if (protocol == Protocol::ejudge) return ejudge;
    if (protocol == Protocol::ejudge_scoring) return ejudge_scoring;
    if (protocol == Protocol::kit) return own;
    if (protocol == Protocol::testlib_percent) return testlib_percent;
    return protocol == Protocol::testlib ? testlib : icpc;
}

}  // namespace olymp
