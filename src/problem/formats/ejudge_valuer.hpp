// valuer.cfg: the groups of tests that ejudge's gvaluer scores.
#pragma once

#include <optional>
#include <set>

#include "base/files.hpp"

namespace olymp::ejudge {

// Tests are numbered from 1.
struct ValuerGroup {
    std::string name;
    std::size_t first = 0;
    std::size_t last = 0;
    std::vector<std::string> needs;
    std::size_t score = 0;
    std::optional<std::size_t> test_score;
    std::optional<std::size_t> pass_if_count;
    std::vector<std::set<std::size_t>> zero_if;
    std::vector<std::set<std::size_t>> zero_if_subset;
    bool offline = false;
    bool skip = false;
    bool test_all = false;
    bool use_lowest_test_score = false;

    bool operator==(const ValuerGroup&) const = default;
};

// The groups follow one another from test 1, and each needs only earlier ones. Throws a UserError
// that names `file`.
std::vector<ValuerGroup> parse_valuer(std::string_view bytes, const fs::path& file);

}  // namespace olymp::ejudge
