#include "problem/formats/plain_solutions.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "problem/formats/common.hpp"
#include "problem/formats/plain_programs.hpp"
#include "problem/formats/plain_tests.hpp"

namespace olymp::plain {
namespace {

constexpr Bytes longest_source_read = 64 * kib;
constexpr std::size_t most_sources_read = 30;
constexpr std::string_view words_for_a_solution =
    "sol solution solve author main jury jurysol model";

// What a name says of a solution. Of several claims, the last in this list holds.
enum class Claim {
    right,
    slow,
    greedy_for_memory,
    unclear,
    partial,
    crashes,
    wrong,
    not_a_solution
};

Claim claim_of_word(const std::string& word) {
    if (is_among(word, "gen generator validate validator val vis visualizer stress testcheck") ||
        is_among(word, "check checker chk test tests interactor"))
        return Claim::not_a_solution;
    if (is_among(word, "wa pe bad bug incorrect") || word.starts_with("wrong")) return Claim::wrong;
    if (is_among(word, "re rt rte")) return Claim::crashes;
    if (is_among(word, "ml mle")) return Claim::greedy_for_memory;
    if (is_among(word, "tl tle") || word.starts_with("slow")) return Claim::slow;
    const double number = is_digits(word) ? parse_number(word).value_or(0) : 0;
    if (10 <= number && number < 100) return Claim::partial;
    const bool says_nothing =
        (is_digits(word) && word.size() == 1) || is_among(word, words_for_a_solution) ||
        is_among(word, "ok ac right correct 100 c cpp d dpr pas j java py python");
    return says_nothing ? Claim::right : Claim::unclear;
}

struct SolutionName {
    Claim claim = Claim::right;
    double points = 0;
    std::size_t remarks = 0;  // after the author's initials

    // `stem` is in lower case, and starts with the problem's name if `prefix` is not empty.
    SolutionName(const std::string& stem, const std::string& prefix) {
        const std::string rest = stem.substr(prefix.size());
        if (rest.ends_with('-')) claim = Claim::unclear;  // a draft, such as solution--
        const std::vector<std::string_view> parts = name_parts(rest);
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const std::string word(parts[i]);
            Claim said = claim_of_word(word);
            const bool is_initials = i == 0 && said == Claim::unclear && !prefix.empty() &&
                                     word.size() <= 4 && !is_digits(word) &&
                                     !is_among(word, "n dp bf bfs dfs rec int old dumb stup");
            if (is_initials) continue;
            // The 15 of n15 or of 15bit is no number of points.
            if (said == Claim::partial &&
                !contains("_" + replaced(rest, "-", "_") + "_", "_" + word + "_"))
                said = Claim::unclear;
            if (said == Claim::partial) points = parse_number(word).value_or(0);
            claim = std::max(claim, said);
            ++remarks;
        }
    }
};

// A solution that was too slow for the jury's machine may pass on this one, and one that is written
// for small tests may fail large ones in any way.
std::vector<Expectation> implied_by(const SolutionName& name, bool scoring) {
    using enum Verdict;
    switch (name.claim) {
        case Claim::right:
            return {{.overall = {{ac}}}};
        case Claim::wrong:
            return {{.overall = {{pc, wa, pe, tle, mle, ole, ile, re}}}};
        case Claim::crashes:
            return {{.overall = {{re, mle}}}};
        case Claim::greedy_for_memory:
            return {{.overall = {{ac, mle, re, tle}}}};
        case Claim::slow:
            return {{.overall = {{ac, tle, mle, re}}}};
        case Claim::partial:
            if (scoring) return {{.score = {{name.points, 100}}}};
            return {};
        default:
            return {};
    }
}

// The start of `stem` that names the problem, or is a word like "solution".
std::optional<std::string> prefix_of(const std::string& stem, const std::set<std::string>& names) {
    const std::vector<std::string_view> parts = name_parts(stem);
    if (parts.empty()) return std::nullopt;
    if (is_among(parts[0], words_for_a_solution)) return std::string(parts[0]);
    std::optional<std::string> longest;
    for (const std::string& name : names) {
        if (stem.starts_with(name) &&
            (stem == name || contains("_-.0123456789", stem.substr(name.size(), 1))))
            longest = name;
    }
    return longest;
}

// The string literals in lines that are not comments, as Pascal, C or Python would write them.
std::vector<std::string> short_literals(const std::string& source) {
    std::vector<std::string> literals;
    for (const std::string& line : split(source, "\r\n")) {
        const std::string code = line.substr(0, line.find("//"));
        for (std::size_t start = code.find_first_of("\"'"); start != std::string::npos;) {
            const std::size_t end = code.find(code[start], start + 1);
            if (end == std::string::npos) break;
            literals.push_back(code.substr(start + 1, end - start - 1));
            start = code.find_first_of("\"'", end + 1);
        }
    }
    return literals;
}

// Many keep the problem's name in a constant, and add ".in" to it.
std::string name_in_constant(const std::vector<std::string>& literals, const fs::path& source,
                             const std::string& folder_name) {
    const std::string stem = ascii_lower(source.stem().native());
    for (const std::string& name : {stem.substr(0, stem.find('_')), folder_name}) {
        if (std::ranges::count(literals, name) > 0) return name;
    }
    const auto word = std::ranges::find_if(literals, [](const std::string& literal) {
        return literal.size() >= 3 &&
               literal.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") ==
                   std::string::npos;
    });
    return word == literals.end() ? folder_name : *word;
}

std::string file_opened(const std::vector<std::string>& literals, std::string_view extensions,
                        const std::string& own_name) {
    for (const std::string& literal : literals) {
        const std::size_t dot = literal.rfind('.');
        if (dot == std::string::npos || !is_among(ascii_lower(literal.substr(dot)), extensions))
            continue;
        std::string name = dot == 0 ? own_name + literal : literal;
        if (is_plain_file_name(name) && !contains(name, " ")) return name;
    }
    return "";
}

// Not those that an author opens only to try the solution out.
std::optional<FilesInUse> files_opened_by(const fs::path& source, const std::string& folder_name) {
    const std::vector<std::string> literals =
        short_literals(read_start(source, longest_source_read));
    if (std::ranges::count(literals, "input.txt") > 0 &&
        std::ranges::count(literals, "output.txt") > 0)
        return std::nullopt;
    const std::string own_name = name_in_constant(literals, source, folder_name);
    const FilesInUse files{file_opened(literals, ".in .dat", own_name),
                           file_opened(literals, ".out .sol .ans .res", own_name)};
    const std::string name = ascii_lower(fs::path(files.input).stem().native());
    if (name.empty() || name != ascii_lower(fs::path(files.output).stem().native()))
        return std::nullopt;
    const bool is_scratch =
        name.size() < 3 || is_among(name, "input test tmp temp file data sample");
    return is_scratch && name != folder_name ? std::nullopt : std::optional(files);
}

// The problem may go by another name than its folder's: that of its input file, or the one that
// a program is named after and opens.
std::set<std::string> names_of_problem(const Problem& problem,
                                       const std::vector<fs::path>& sources) {
    const std::string folder_name = ascii_lower(problem.folder.filename().native());
    std::set<std::string> names{folder_name};
    // Such as 1_sum or a-sum.
    if (const std::size_t end = folder_name.find_first_of("_-.");
        end <= 2 && end + 1 < folder_name.size())
        names.insert(folder_name.substr(end + 1));
    if (problem.input_file != Problem().input_file)
        names.insert(ascii_lower(fs::path(problem.input_file).stem().native()));
    for (const fs::path& source :
         std::span(sources).first(std::min(sources.size(), most_sources_read))) {
        const std::string stem = ascii_lower(source.stem().native());
        const std::string first_word = stem.substr(0, stem.find('_'));
        if (prefix_of(stem, names) || claim_of_word(first_word) != Claim::unclear) continue;
        const bool is_longer_form =
            first_word != stem && first_word.starts_with(folder_name) && folder_name.size() >= 5;
        const auto files = files_opened_by(source, folder_name);
        if (is_longer_form || (files && ascii_lower(files->input).starts_with(first_word)))
            names.insert(first_word);
    }
    return names;
}

// Its author tried it out on a file such as in.txt, and left that in.
bool opens_scratch_file(const fs::path& source) {
    const auto is_scratch = [](const std::string& literal) {
        return literal.ends_with(".txt") && !is_among(literal, "input.txt output.txt");
    };
    return is_source(source) &&
           std::ranges::any_of(short_literals(read_start(source, longest_source_read)), is_scratch);
}

using ModelRank = std::tuple<bool, bool, std::size_t, std::ptrdiff_t>;

// Of those that can run, the plainest name wins, and then the quickest language.
ModelRank rank_as_model(const fs::path& file, const SolutionName& name) {
    const std::vector<std::string> best_first = split(".cpp .cc .c .dpr .pas .java .py");
    const auto place = std::ranges::find(best_first, ascii_lower(file.extension().native()));
    return {place == best_first.end(), opens_scratch_file(file), name.remarks,
            place - best_first.begin()};
}

std::vector<fs::path> possible_solutions(const fs::path& folder) {
    std::vector<fs::path> programs;
    std::vector<fs::path> set_apart;
    for (const fs::path& entry : folder_entries(folder)) {
        if (is_source(entry)) programs.push_back(entry);
        const std::string name = ascii_lower(entry.filename().native());
        if (!is_among(name, "solutions solution sol sols main jury")) continue;
        for (const fs::path& inner : folder_entries(entry)) {
            if (name == "solutions" || is_source(inner)) set_apart.push_back(inner);
        }
    }
    programs.insert(programs.end(), set_apart.begin(), set_apart.end());
    return programs;
}

}  // namespace

void add_solutions(Problem& problem) {
    const std::vector<fs::path> programs = possible_solutions(problem.folder);
    const std::set<std::string> names = names_of_problem(problem, programs);
    std::set<fs::path> taken;
    ModelRank best{true, false, 0, 0};
    for (const fs::path& program : programs) {
        const std::string stem = ascii_lower(program.stem().native());
        const std::optional<std::string> prefix = prefix_of(stem, names);
        const SolutionName name(stem, prefix.value_or(""));
        const fs::path place = program.parent_path();
        const bool lies_among_others = place == problem.folder || is_name_for_tests(place);
        if (lies_among_others && (!prefix || name.claim == Claim::not_a_solution)) continue;
        if (!taken.insert(program.filename()).second) continue;  // a copy
        problem.solutions.push_back(
            {program.filename(), {program}, implied_by(name, problem.scoring)});
        if (name.claim != Claim::right) continue;
        if (const ModelRank rank = rank_as_model(program, name); rank < best) {
            best = rank;
            problem.model = {program};
        }
    }
}

std::vector<Expectation> implied_by_name(const fs::path& solution, const Problem& problem) {
    const std::string stem = ascii_lower(solution.stem().native());
    const std::optional<std::string> prefix =
        prefix_of(stem, {ascii_lower(problem.folder.filename().native())});
    return implied_by(SolutionName(stem, prefix.value_or("")), problem.scoring);
}

std::optional<FilesInUse> files_in_use(const Problem& problem) {
    const std::string folder_name = ascii_lower(problem.folder.filename().native());
    std::map<std::pair<std::string, std::string>, int> votes;
    for (const JurySolution& solution :
         std::span(problem.solutions)
             .first(std::min(problem.solutions.size(), most_sources_read))) {
        if (!is_source(solution.program.path)) continue;
        if (const auto files = files_opened_by(solution.program.path, folder_name))
            ++votes[{files->input, files->output}];
    }
    if (votes.empty()) return std::nullopt;
    // In a tie the last wins, and that is the one in lower case.
    const auto winner = std::ranges::max_element(votes.rbegin(), votes.rend(), {},
                                                 [](const auto& vote) { return vote.second; });
    return FilesInUse{winner->first.first, winner->first.second};
}

}  // namespace olymp::plain
