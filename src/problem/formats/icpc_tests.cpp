#include "problem/formats/icpc_tests.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "problem/formats/common.hpp"

namespace olymp::icpc {
namespace {

// Arguments were first one string, called flags, and became a list.
void take_arguments(Arguments& arguments, const Yaml& settings, const std::string& program) {
    const Yaml flags = settings[program + "_flags"];
    const Yaml list = settings[program + "_args"];
    if (flags && list) flags.refuse(fmt::format("{}_args is given too; keep one", program));
    const Yaml given = list ? list : flags.is_map() && flags["flags"] ? flags["flags"] : flags;
    if (given.is_map()) given.refuse("arguments for each validator are not supported");
    if (!given) return;
    arguments = list.is_list() ? list.strings() : words_in(given);
}

}  // namespace

std::vector<fs::path> package_entries(const fs::path& folder) {
    std::vector<fs::path> entries = folder_entries(folder);
    std::erase_if(entries, [](const fs::path& entry) {
        return entry.native()[entry.native().rfind('/') + 1] == '-';
    });
    return entries;
}

std::vector<fs::path> parts_in_order(std::vector<fs::path> entries) {
    std::erase_if(entries, [](const fs::path& entry) {
        const fs::path extension = entry.extension();
        return extension != ".in" &&
               (extension == ".ans" || extension == ".files" || !fs::is_directory(entry));
    });
    std::ranges::sort(entries, {}, [](const fs::path& entry) {
        const std::string_view path = entry.native();
        return path.substr(0, path.size() - (path.ends_with(".in") ? 3 : 0));
    });
    return entries;
}

Test configured(Test inherited, const Yaml& settings) {
    if (!settings["args"].items().empty())
        settings["args"].refuse("arguments for solutions are not supported");
    take_arguments(inherited.validator_arguments, settings, "input_validator");
    take_arguments(inherited.checker_arguments, settings, "output_validator");
    return inherited;
}

void set_rule(Group& group, const Yaml& aggregation) {
    const std::array<Rule, 3> rules{AllOrNothing{}, Sum{}, Least{}};
    const auto chosen = aggregation.choice({"pass-fail", "sum", "min"});
    group.rule = rules.at(chosen.value_or(group.name == "secret" ? 1 : 0));
    if (!group.is_scored_by<AllOrNothing>()) group.feedback = Feedback::every_test;
}

Test test_at(Problem& problem, const fs::path& stem, const std::vector<fs::path>& siblings,
             const Test& inherited) {
    const auto file = [&](const char* extension) {
        const std::string path = stem.native() + extension;
        return std::ranges::binary_search(siblings, path, {}, &fs::path::native) ? fs::path(path)
                                                                                 : fs::path();
    };
    if (const fs::path extra = file(".files"); !extra.empty())
        throw UserError("{}: extra files for a test are not supported", extra.string());
    Test test = inherited;
    if (const fs::path own = file(".yaml"); !own.empty()) {
        const Yaml settings = Yaml::load(own);
        check_keys(problem, settings, test_keys);
        test = configured(std::move(test), settings);
    }
    test.name = stem.native().substr((problem.folder / "data/").native().size());
    test.input = file(".in");
    test.answer = file(".ans");
    return test;
}

}  // namespace olymp::icpc
