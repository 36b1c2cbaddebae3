#include "problem/formats/ejudge_valuer.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "problem/formats/ejudge_config.hpp"

namespace olymp::ejudge {
namespace {

class ValuerParser {
public:
    ValuerParser(std::string_view bytes, const fs::path& file) : rest_(bytes), file_(file) {
        if (rest_.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
        advance();
    }

    std::vector<ValuerGroup> groups() {
        std::vector<ValuerGroup> all;
        if (accept("global")) block();
        do {
            expect("group");
            const std::string name = word();
            all.emplace_back(block()).name = name;
        } while (!token_.empty());
        return all;
    }

private:
    static bool is_letter(char byte) {
        return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_';
    }

    void advance() {
        for (bool in_comment = false; !rest_.empty(); rest_.remove_prefix(1)) {
            in_comment = rest_[0] == '#' || (in_comment && rest_[0] != '\n');
            if (!in_comment && static_cast<unsigned char>(rest_[0]) > ' ') break;
            if (rest_[0] == '\n') ++line_;
        }
        const std::size_t letters = std::ranges::find_if_not(rest_, is_letter) - rest_.begin();
        token_ = ascii_lower(rest_.substr(0, std::max<std::size_t>(letters, 1)));
        rest_.remove_prefix(token_.size());
    }

    [[noreturn]] void refuse(const Text& expected) const {
        refuse_at(
            file_, line_,
            text("expected {0}, found {1}; write groups as gvaluer reads them",
                 "ожидается {0}, а здесь {1}; опишите группы так, как их читает gvaluer", expected,
                 token_.empty() ? text("the end", "конец файла") : kit::in_quotes(token_)));
    }

    bool accept(std::string_view token) {
        if (token_ != token) return false;
        advance();
        return true;
    }

    void expect(const std::string& token) {
        if (!accept(token)) refuse(kit::in_quotes(token));
    }

    std::string word() {
        if (token_.empty() || !is_letter(token_[0])) refuse(text("a name", "имя"));
        std::string taken = token_;
        advance();
        return taken;
    }

    std::size_t number() {
        unsigned value = 0;
        const char* const last = token_.data() + token_.size();
        const auto [end, error] = std::from_chars(token_.data(), last, value);
        if (error != std::errc() || end != last) refuse(text("a number", "число"));
        advance();
        return value;
    }

    std::set<std::size_t> numbers() {
        std::set<std::size_t> all{number()};
        while (accept(",")) all.insert(number());
        return all;
    }

    ValuerGroup block() {
        ValuerGroup group;
        expect("{");
        while (!accept("}")) {
            if (!valued_rule(group) && !switched_rule(group) && !display_rule())
                refuse(text("a group's rule", "правило группы"));
            if (token_ != "}") expect(";");
        }
        return group;
    }

    bool valued_rule(ValuerGroup& group) {
        if (accept("tests")) {
            group.first = number();
            group.last = accept("-") ? number() : group.first;
        } else if (accept("requires")) {
            group.needs.push_back(word());
            while (accept(",")) group.needs.push_back(word());
        } else if (accept("score")) {
            group.score = number();
        } else if (accept("test_score")) {
            group.test_score = number();
        } else if (accept("pass_if_count")) {
            group.pass_if_count = number();
        } else if (accept("0_if")) {
            group.zero_if.push_back(numbers());
        } else if (accept("0_if_subset")) {
            group.zero_if_subset.push_back(numbers());
        } else {
            return false;
        }
        return true;
    }

    bool switched_rule(ValuerGroup& group) {
        for (const auto& [name, value] :
             {std::pair{"offline", &group.offline},
              {"skip", &group.skip},
              {"test_all", &group.test_all},
              {"use_lowest_test_score", &group.use_lowest_test_score}}) {
            if (accept(name)) return *value = true;
        }
        return false;
    }

    // These have no bearing on the final score.
    bool display_rule() {
        constexpr std::array names{"sets_marked",   "sets_marked_if_passed",
                                   "user_status",   "stat_to_judges",
                                   "stat_to_users", "skip_if_not_rejudge"};
        if (std::ranges::none_of(names, [this](const char* name) { return accept(name); }))
            return false;
        while (token_ != ";" && token_ != "}") {
            if (!accept(",")) word();
        }
        return true;
    }

    std::string_view rest_;
    const fs::path& file_;
    std::string token_;  // empty at the end
    std::size_t line_ = 1;
};

}  // namespace

std::vector<ValuerGroup> parse_valuer(std::string_view bytes, const fs::path& file) {
    std::vector<ValuerGroup> groups = ValuerParser(bytes, file).groups();
    std::ranges::stable_sort(groups, {}, &ValuerGroup::first);
    std::set<std::string> earlier;
    std::size_t next_test = 1;
    for (const ValuerGroup& group : groups) {
        const auto refuse = [&](const Text& reason) {
            refuse_at(file, 0, text("group {0} {1}", "группа {0} {1}", group.name, reason));
        };
        if (group.first != next_test || group.last < group.first)
            refuse(text("must start at test {0}; leave no gaps or overlaps",
                        "должна начинаться с теста {0}; уберите пропуски и пересечения",
                        next_test));
        for (const std::string& need : group.needs) {
            if (!earlier.contains(need))
                refuse(text("requires {0}, which is not an earlier group; mend that",
                            "требует группу {0}, которой нет среди предыдущих; исправьте requires",
                            need));
        }
        if (group.use_lowest_test_score && !group.test_score)
            refuse(text("has use_lowest_test_score; give it a test_score too",
                        "использует use_lowest_test_score; задайте ей и test_score"));
        if (!earlier.insert(group.name).second)
            refuse(text("is there twice; rename one", "описана дважды; переименуйте одну из них"));
        next_test = group.last + 1;
    }
    return groups;
}

}  // namespace olymp::ejudge
