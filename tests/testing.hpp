// What most tests need.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "judge/json.hpp"
#include "tests/support/folder.hpp"
#include "tests/support/process.hpp"

namespace olymp::testing {

using ::testing::HasSubstr;
using ::testing::Not;

// The JSON report of `olymp judge` on a source saved under `name`.
inline Json judged(const std::string& problem, const std::string& name, std::string_view source,
                   const Words& options = {}) {
    const Folder folder;
    const Finished finished =
        olymp(Words{"judge", "--json", problem, folder.write(name, source)} + options);
    if (finished.out.empty()) return {{"verdict", "none"}, {"message", finished.err}};
    return Json::parse(finished.out);
}

// On failure, prints the whole report.
MATCHER_P(HasVerdict, code, std::string("has the verdict ") + code) {
    *result_listener << arg.dump(1);
    return arg["verdict"] == code;
}

template <typename Error, typename Action>
std::string error_from(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace olymp::testing

// Or GoogleTest would print a report as a container of containers, without end.
namespace nlohmann {
inline void PrintTo(const ordered_json& json, std::ostream* out) {
    *out << json.dump().substr(0, 200);
}
}  // namespace nlohmann
