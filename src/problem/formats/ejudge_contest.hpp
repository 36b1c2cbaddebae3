// An ejudge contest: what its serve.cfg says of each problem, and where that problem's files lie.
#pragma once

#include "problem/formats/ejudge_config.hpp"
#include "problem/problem.hpp"

namespace olymp::ejudge {

struct Contest;

// One problem's settings, with all that it inherits. Every getter throws a UserError on a value
// that it cannot read.
class Settings {
public:
    Settings(std::shared_ptr<const Contest> contest, std::size_t section, int variant);

    // The problem that lies in that folder, by the serve.cfg above it or else its own problem.cfg.
    static std::optional<Settings> find(const Location& location);
    // In the contest's order; empty if the folder has no serve.cfg.
    static std::vector<Settings> all_in(const fs::path& contest_folder);

    std::string string(std::string_view key, const std::string& otherwise = "") const;
    // Of a key that may be repeated, the inherited values first.
    std::vector<std::string> strings(std::string_view key) const;
    // It may end in K, M or G. A negative one is ejudge's way to leave it unset.
    std::optional<long long> number(std::string_view key) const;
    bool flag(std::string_view key) const { return number(key).value_or(0) > 0; }
    // Whether `key` is set, in a section no further up the inheritance than `rival` is.
    bool prevails(std::string_view key, std::string_view rival) const;
    [[noreturn]] void refuse(std::string_view key, const Text& reason) const;

    // Refuses a key that is nearly one of those that change verdicts.
    void expect_no_slips() const;

    std::string letter() const;
    // False for a problem.cfg, which knows nothing of the contest's rules.
    bool has_contest() const;
    // The settings file and those that it includes.
    std::vector<fs::path> files() const;

    // Each of these is the problem's own folder or lies in it, unless the layout is the old one.
    fs::path folder() const;
    fs::path tests_folder() const;
    fs::path answers_folder() const;
    // The program that `key` names, without an extension; empty if it is not set.
    fs::path program(std::string_view key) const;
    fs::path statement() const;

private:
    struct Found {
        const Setting* setting = nullptr;
        std::size_t distance = 0;
    };

    Found found(std::string_view key) const;
    std::string value_of(std::string_view key, const Setting& setting) const;
    std::string own(std::string_view key) const;
    std::string global(std::string_view key, const std::string& otherwise = "") const;
    bool is_advanced() const;
    fs::path old_place(std::string_view global_key, const char* usual, const fs::path& name) const;
    fs::path in_variant(fs::path path) const;

    std::shared_ptr<const Contest> contest_;
    std::size_t section_;
    int variant_;  // 0 if the problem has none
};

}  // namespace olymp::ejudge
