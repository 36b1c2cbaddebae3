// Shell completion, worked out from the commands' own declarations. packaging/ has each shell's
// hook.
#include <span>

#include "cli/command.hpp"
#include "problem/archive.hpp"

namespace olymp::cli {
namespace {

struct CompleteOptions {
    const CLI::App* app = nullptr;
    std::string line;  // up to the cursor
};

std::vector<std::string> problem_ids() {
    std::vector<std::string> ids;
    for (const Summary& problem : bundled_problems()) ids.push_back(problem.id);
    return ids;
}

// Nothing leaves it to the shell, which offers files.
std::vector<std::string> values_of(const CLI::Option& option) {
    const std::string type = option.get_type_name();  // such as TEXT:{en,ru}
    if (contains(type, "{")) return split(type.substr(type.find('{')), "{,}");
    const std::string name = option.get_name();
    if (name == "PROBLEM") return problem_ids();
    std::vector<std::string> ids;
    if (name != "--as" && name != "LANGUAGE") return ids;
    const Languages languages = Languages::load();
    for (const Language& language : languages.all()) ids.push_back(language.id);
    return ids;
}

std::vector<std::string> candidates(const CLI::App& command, std::span<const std::string> before,
                                    bool is_option) {
    const auto takes_value = [&command](const std::string& word) {
        const CLI::Option* option =
            word.starts_with('-') ? command.get_option_no_throw(word) : nullptr;
        return option != nullptr && option->get_items_expected_max() > 0;
    };
    if (!before.empty() && takes_value(before.back()))
        return values_of(*command.get_option(before.back()));
    std::size_t place = 0;
    for (std::size_t i = 0; i < before.size(); i += takes_value(before[i]) ? 2 : 1) {
        if (const auto named = command.get_subcommands(
                [&](const CLI::App* sub) { return sub->get_name() == before[i]; });
            !named.empty())
            return candidates(*named[0], before.subspan(i + 1), is_option);
        place += before[i].starts_with('-') ? 0 : 1;
    }
    std::vector<std::string> words;
    for (const CLI::Option* option : command.get_options()) {
        if (option->nonpositional() && is_option) words.push_back(option->get_name());
        if (option->nonpositional() || is_option) continue;
        if (place-- == 0 || option->get_items_expected_max() > 1) return values_of(*option);
    }
    for (const CLI::App* sub : command.get_subcommands({})) {
        if (!sub->get_group().empty()) words.push_back(sub->get_name());
    }
    return words;
}

Exit complete(const CompleteOptions& options, Console& console) {
    std::vector<std::string> words =
        split(options.line + ".");  // so that an empty last word counts
    const std::string start = words.back().substr(0, words.back().size() - 1);
    words.pop_back();
    if (words.empty()) return Exit::done;
    for (const std::string& word :
         candidates(*options.app, std::span(words).subspan(1), start.starts_with('-'))) {
        if (word.starts_with(start)) console.print(word + "\n");
    }
    return Exit::done;
}

}  // namespace

void add_complete(Commands& commands) {
    auto [command, options] =
        commands.add("complete", "List the words that may come next", complete);
    command.group("");  // hidden
    options.app = command.get_parent();
    command.add_option("LINE", options.line)->required();
}

}  // namespace olymp::cli
