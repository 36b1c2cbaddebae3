#include "problem/formats/ejudge_contest.hpp"

#include <algorithm>
#include <charconv>
#include <mutex>

#include "base/error.hpp"
#include "problem/formats/common.hpp"

namespace olymp::ejudge {

struct Contest {
    struct Problem {
        std::size_t section = 0;
        int variant = 0;
    };

    fs::path root;
    std::vector<fs::path> files;
    std::string version;  // of those files
    bool is_lone_problem = false;
    std::vector<Section> sections;
    std::map<std::string, std::size_t> templates;  // the abstract problems, by name
    std::vector<Problem> problems;
    std::map<std::string, Problem> by_folder;  // in lower case
};

namespace {

constexpr int most_variants = 100;
constexpr std::size_t most_problems = 10'000;

const Setting* last_setting(const Section& section, std::string_view key) {
    const auto found = section.settings.find(key);
    return found == section.settings.end() ? nullptr : &found->second.back();
}

std::string plain_value(const Section& section, std::string_view key) {
    const Setting* setting = last_setting(section, key);
    return setting != nullptr ? setting->value : "";
}

// The section, then those that it inherits from. Ends in null if one of them is missing.
std::vector<const Section*> lineage_of(const Contest& contest, std::size_t section) {
    constexpr std::size_t longest = 16;
    std::vector<const Section*> lineage{&contest.sections[section]};
    for (;;) {
        const std::string name = ascii_lower(plain_value(*lineage.back(), "super"));
        if (name.empty()) return lineage;
        const auto parent = contest.templates.find(name);
        if (parent == contest.templates.end() || lineage.size() == longest) break;
        lineage.push_back(&contest.sections[parent->second]);
    }
    if (!contest.is_lone_problem) lineage.push_back(nullptr);
    return lineage;
}

std::string version_of(const std::vector<fs::path>& files) {
    std::string version;
    for (const fs::path& file : files) version += fs::exists(file) ? file_version(file) : "gone";
    return version;
}

bool is_file_within(const fs::path& file, const fs::path& boundary) {
    std::error_code ignored;
    return fs::is_regular_file(file, ignored) && lies_within(file, boundary);
}

void index_problems(const std::shared_ptr<Contest>& contest) {
    std::vector<std::size_t> concrete;
    long long id = 0;
    for (std::size_t i = 0; i < contest->sections.size(); ++i) {
        Section& section = contest->sections[i];
        if (section.name != "problem") continue;
        if (parse_number(plain_value(section, "abstract")).value_or(0) > 0) {
            contest->templates[ascii_lower(plain_value(section, "short_name"))] = i;
            continue;
        }
        const double given = parse_number(plain_value(section, "id")).value_or(0);
        id = 0 < given && given < 1e9 ? static_cast<long long>(given) : id + 1;
        section.settings["id"] = {{std::to_string(id)}};
        section.settings.insert(
            {"short_name", {{id <= 26 ? std::string(1, 'A' + id - 1) : std::to_string(id)}}});
        concrete.push_back(i);
    }
    for (const std::size_t section : concrete) {
        const int variants = static_cast<int>(std::clamp<double>(
            parse_number(plain_value(contest->sections[section], "variant_num")).value_or(0), 0,
            most_variants));
        for (int variant = std::min(variants, 1); variant <= variants; ++variant) {
            const fs::path folder = Settings(contest, section, variant).folder();
            const Contest::Problem problem{section, variant};
            if (contest->by_folder.emplace(ascii_lower(folder.string()), problem).second)
                contest->problems.push_back(problem);
        }
        if (contest->problems.size() > most_problems)
            refuse_at(contest->files[0], 0,
                      text("it has more than {0} problems; split the contest",
                           "в нём больше {0} задач; разделите турнир", most_problems));
    }
}

std::shared_ptr<const Contest> read_contest(const fs::path& root, const fs::path& file) {
    const auto contest = std::make_shared<Contest>();
    contest->root = root;
    contest->files = {file};
    contest->is_lone_problem = file.filename() == "problem.cfg";
    // What lies outside the contest is the server's own: its languages and testers.
    const auto include = [&](const std::string& name) {
        const fs::path included = (file.parent_path() / name).lexically_normal();
        if (!is_file_within(included, root)) return std::string();
        contest->files.push_back(included);
        return read_file(included, longest_config);
    };
    contest->sections = parse_config(read_file(file, longest_config), file, include);
    contest->version = version_of(contest->files);
    index_problems(contest);
    return contest;
}

// Each of a contest's problems asks for it, and a tree is walked one contest after another.
std::shared_ptr<const Contest> contest_at(const fs::path& root, const fs::path& file) {
    constexpr std::size_t most_kept = 64;
    static std::mutex mutex;
    static std::map<fs::path, std::shared_ptr<const Contest>> kept;
    const std::lock_guard lock(mutex);
    const auto known = kept.find(file);
    if (known != kept.end() && known->second->root == root &&
        known->second->version == version_of(known->second->files))
        return known->second;
    std::shared_ptr<const Contest> contest = read_contest(root, file);
    if (kept.size() >= most_kept) kept.clear();
    return kept[file] = std::move(contest);
}

fs::path config_in(const fs::path& root, const fs::path& boundary) {
    if (root.filename() == "conf") return {};
    for (const char* name : {"conf/serve.cfg", "serve.cfg"}) {
        if (is_file_within(root / name, boundary)) return root / name;
    }
    return {};
}

// Replaces %Ps and its kin. Before the P may stand l or u for the letter case, and a width.
std::string substituted(std::string_view rest, const std::function<std::string(char)>& field) {
    std::string result;
    for (std::size_t sign = 0; (sign = rest.find('%')) != std::string_view::npos;) {
        result += rest.substr(0, sign);
        rest.remove_prefix(sign + 1);
        const std::string_view flags = rest.substr(0, rest.find_first_not_of("lu0123456789"));
        if (flags.size() > 4 || rest.size() < flags.size() + 2 || rest[flags.size()] != 'P') {
            result += '%';
            continue;
        }
        std::string value = field(rest[flags.size() + 1]);
        if (contains(flags, "l")) value = ascii_lower(value);
        if (contains(flags, "u")) value = ascii_upper(value);
        if (flags.size() >= 2 && flags[flags.size() - 2] == '0')
            value = fmt::format("{:0>{}}", value, std::clamp(flags.back() - '0', 1, 9));
        result += value.substr(0, 255);
        rest.remove_prefix(flags.size() + 2);
    }
    return result += rest;
}

fs::path tidy_path(const fs::path& path) {
    const fs::path normal = path.lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

// An absolute path spoke of the server that the contest ran on, so only its last part still holds.
fs::path portable(const fs::path& path) {
    return path.is_absolute() ? tidy_path(path).filename() : path;
}

}  // namespace

Settings::Settings(std::shared_ptr<const Contest> contest, std::size_t section, int variant)
    : contest_(std::move(contest)), section_(section), variant_(variant) {}

std::optional<Settings> Settings::find(const Location& location) {
    constexpr int farthest = 3;  // as from tests/day1/A
    fs::path root = location.folder;
    for (int up = 0; up < farthest && root != location.boundary; ++up) {
        root = root.parent_path();
        const fs::path file = config_in(root, location.boundary);
        if (file.empty()) continue;
        const auto contest = contest_at(root, file);
        const auto found = contest->by_folder.find(ascii_lower(location.folder.string()));
        if (found != contest->by_folder.end())
            return Settings(contest, found->second.section, found->second.variant);
    }
    // ejudge makes a problem.cfg from Polygon's problem.xml, which says more unless groups came.
    const fs::path file = location.folder / "problem.cfg";
    if (!is_file_within(file, location.boundary) ||
        (fs::exists(location.folder / "problem.xml") &&
         !fs::exists(location.folder / "valuer.cfg")) ||
        !contains(ascii_lower(read_file(file, longest_config)), "[problem]"))
        return std::nullopt;
    const auto contest = contest_at(location.folder, file);
    if (contest->problems.empty()) return std::nullopt;
    return Settings(contest, contest->problems[0].section, 0);
}

std::vector<Settings> Settings::all_in(const fs::path& contest_folder) {
    const fs::path file = config_in(contest_folder, contest_folder);
    if (file.empty()) return {};
    const auto contest = contest_at(contest_folder, file);
    std::vector<Settings> all;
    all.reserve(contest->problems.size());
    for (const auto [section, variant] : contest->problems)
        all.emplace_back(contest, section, variant);
    return all;
}

Settings::Found Settings::found(std::string_view key) const {
    std::vector<const Section*> lineage = lineage_of(*contest_, section_);
    // The global key of such a name is another thing: the folder that the problem's lies in.
    if (!key.ends_with("_dir")) lineage.push_back(contest_->sections.data());
    for (std::size_t distance = 0; distance < lineage.size(); ++distance) {
        const Setting* setting =
            lineage[distance] != nullptr ? last_setting(*lineage[distance], key) : nullptr;
        if (setting != nullptr && setting->value != "-1") return {setting, distance};
    }
    return {};
}

std::string Settings::own(std::string_view key) const {
    return plain_value(contest_->sections[section_], key);
}

std::string Settings::global(std::string_view key, const std::string& otherwise) const {
    const std::string value = plain_value(contest_->sections[0], key);
    return value.empty() ? otherwise : value;
}

std::string Settings::value_of(std::string_view key, const Setting& setting) const {
    if (setting.fault)
        refuse_at(contest_->files[0], setting.line,
                  text("{0}: {1}", "{0}: {1}", std::string(key), *setting.fault));
    return substituted(trimmed(setting.value), [this](char field) {
        return own(field == 'i'   ? "id"
                   : field == 'l' ? "long_name"
                   : field == 'L' ? "internal_name"
                   : field == 'S' ? "stand_name"
                                  : "short_name");
    });
}

std::string Settings::string(std::string_view key, const std::string& otherwise) const {
    if (lineage_of(*contest_, section_).back() == nullptr)
        refuse("super",
               text("there is no abstract problem \"{0}\" to inherit from; add it",
                    "нет абстрактной задачи «{0}», от которой наследуется эта; добавьте её",
                    own("super")));
    const Setting* setting = found(key).setting;
    return setting == nullptr || setting->value.empty() ? otherwise : value_of(key, *setting);
}

std::vector<std::string> Settings::strings(std::string_view key) const {
    std::vector<const Section*> lineage = lineage_of(*contest_, section_);
    std::ranges::reverse(lineage);
    std::vector<std::string> values;
    for (const Section* section : lineage) {
        if (section == nullptr || !section->settings.contains(key)) continue;
        for (const Setting& setting : section->settings.find(key)->second)
            values.push_back(value_of(key, setting));
    }
    return values;
}

std::optional<long long> Settings::number(std::string_view key) const {
    const std::string written = ascii_lower(string(key));
    if (written.empty()) return std::nullopt;
    long long value = 0;
    const auto [end, error] = std::from_chars(written.data(), &written[written.size()], value);
    const std::string_view unit = trimmed(end);
    const std::size_t shift = unit.empty() ? 0 : 10 * (std::string_view("kmg").find(unit[0]) + 1);
    if (error != std::errc() || (!unit.empty() && (shift == 0 || !contains("b", unit.substr(1)))) ||
        value > (1LL << (50 - shift)))
        refuse(key, text("write a whole number such as 2 or 256M, not \"{0}\"",
                         "нужно целое число, например 2 или 256M, а не «{0}»", written));
    return value < 0 ? std::nullopt : std::optional(value << shift);
}

bool Settings::prevails(std::string_view key, std::string_view rival) const {
    return !string(key).empty() &&
           (string(rival).empty() || found(key).distance <= found(rival).distance);
}

void Settings::refuse(std::string_view key, const Text& reason) const {
    const Setting* setting = found(key).setting;
    refuse_at(contest_->files[0], setting != nullptr ? setting->line : 0,
              text("{0}: {1}", "{0}: {1}", std::string(key), reason));
}

void Settings::expect_no_slips() const {
    // max_run_size changes none, but is a proper key that looks like a slip.
    static const std::vector<std::string> weighty = split(
        "advanced_layout check_cmd checker_env full_score input_file interactor_cmd max_rss_size "
        "max_run_size max_vm_size open_tests output_file score_system scoring_checker "
        "standard_checker "
        "super test_score test_score_list test_sets time_limit time_limit_millis valuer_cmd");
    std::vector<const Section*> lineage = lineage_of(*contest_, section_);
    std::erase(lineage, nullptr);
    lineage.push_back(contest_->sections.data());
    for (const Section* section : lineage) {
        for (const auto& [key, values] : section->settings) {
            if (const std::string meant = slip_for(key, weighty); !meant.empty())
                refuse_at(contest_->files[0], values[0].line, describe_slip(key, meant));
        }
    }
}

std::string Settings::letter() const {
    return in_variant(own("short_name"));
}

bool Settings::has_contest() const {
    return !contest_->is_lone_problem;
}

std::vector<fs::path> Settings::files() const {
    return contest_->files;
}

bool Settings::is_advanced() const {
    return contest_->is_lone_problem || global("advanced_layout", "0") != "0";
}

fs::path Settings::in_variant(fs::path path) const {
    return variant_ == 0 ? path : path += fmt::format("-{}", variant_);
}

// The old layout keeps each kind of file in a folder of its own, which is named from conf/.
fs::path Settings::old_place(std::string_view global_key, const char* usual,
                             const fs::path& name) const {
    const fs::path given = global(global_key, usual);
    const fs::path base = contest_->root / (given.is_absolute() ? "" : "conf") / portable(given);
    return tidy_path(base / portable(name));
}

fs::path Settings::folder() const {
    if (contest_->is_lone_problem) return contest_->root;
    if (!is_advanced()) {
        // A fault in one problem must not hide the others, so this refuses nothing.
        const Setting* given = found("test_dir").setting;
        return in_variant(
            old_place("test_dir", "../tests",
                      given != nullptr ? value_of("test_dir", {given->value}) : own("short_name")));
    }
    std::string name = own("problem_dir");
    if (name.empty()) name = own("internal_name");
    if (name.empty()) name = own("short_name");
    return in_variant(
        tidy_path(contest_->root / portable(global("problems_dir", "problems")) / portable(name)));
}

fs::path Settings::tests_folder() const {
    return is_advanced() ? folder() / "tests" : folder();
}

fs::path Settings::answers_folder() const {
    if (is_advanced() || string("corr_dir").empty()) return tests_folder();
    return in_variant(old_place("corr_dir", "../tests", string("corr_dir")));
}

fs::path Settings::program(std::string_view key) const {
    const std::string name = string(key);
    if (name.empty()) return {};
    return is_advanced() ? tidy_path(folder() / portable(name))
                         : in_variant(old_place("checker_dir", "../checkers", name));
}

fs::path Settings::statement() const {
    const fs::path name = string("xml_file", "statement.xml");
    if (is_advanced()) return tidy_path(folder() / portable(name));
    fs::path file = old_place("statement_dir", "../statements", name);
    return in_variant(file.replace_extension()) += name.extension();
}

}  // namespace olymp::ejudge
