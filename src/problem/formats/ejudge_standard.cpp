#include "problem/formats/ejudge_standard.hpp"

#include <map>

#include "base/error.hpp"
#include "base/text.hpp"

namespace olymp::ejudge {
namespace {

StandardChecker checker_called(const std::string& name) {
    using enum StandardChecker::Item;
    static const std::map<std::string, StandardChecker> known{
        {"cmp_bytes", {byte}},
        {"cmp_file", {line}},
        {"cmp_file_nospace", {words}},
        {"cmp_yesno", {yes_or_no, false}},
        {"cmp_sexpr", {s_expression, false}},
        {"cmp_huge_int", {integer, false}},
        {"cmp_int", {integer, false, 32}},
        {"cmp_long_long", {integer, false, 64}},
        {"cmp_unsigned_int", {integer, false, 32, false}},
        {"cmp_unsigned_long_long", {integer, false, 64, false}},
        {"cmp_double", {real, false, 64}},
        {"cmp_long_double", {real, false, 80}}};
    const bool is_sequence = name.ends_with("_seq");
    const auto found = known.find(name.substr(0, name.size() - (is_sequence ? 4 : 0)));
    if (found == known.end() || (is_sequence && found->second.bits == 0))
        throw UserError(
            text("the standard checker {0} is not supported; choose another, such as "
                 "cmp_file, or add a checker's source",
                 "стандартный чекер {0} не поддерживается; выберите другой, например "
                 "cmp_file, или добавьте исходный код чекера",
                 name));
    StandardChecker checker = found->second;
    checker.is_sequence |= is_sequence;
    return checker;
}

}  // namespace

std::optional<StandardChecker> standard_checker(const Arguments& words) {
    using Item = StandardChecker::Item;
    if (words.empty() || !words[0].starts_with("cmp_")) return std::nullopt;
    StandardChecker checker = checker_called(words[0]);
    std::map<std::string, std::string> variables;
    for (const std::string& word : words) {
        const std::size_t sign = std::min(word.find('='), word.size());
        variables[ascii_upper(trimmed(word.substr(0, sign)))] =
            trimmed(word.substr(std::min(sign + 1, word.size())));
    }
    checker.absolute = variables.contains("ABSOLUTE");
    checker.needs_last_newline = variables.contains("EJ_REQUIRE_NL") && checker.item != Item::byte;
    if (checker.item == Item::yes_or_no)
        checker.ignores_case = variables.contains("CASE_INSENSITIVE");
    if (checker.item == Item::line || checker.item == Item::words)
        checker.ignores_case = variables.contains("EJUDGE_NOCASE");
    if (checker.item == Item::real) {
        checker.eps = parse_number(variables["EPS"]).value_or(0);
        if (checker.eps <= 0 || checker.eps >= 1)
            throw UserError(text("{0} needs a tolerance between 0 and 1; add one, such as EPS=1e-6",
                                 "чекеру {0} нужна точность от 0 до 1; задайте её, например "
                                 "EPS=1e-6",
                                 words[0]));
    }
    if (checker.item == Item::integer && checker.bits > 0 && !variables["EJ_BASE"].empty()) {
        const double base = parse_number(variables["EJ_BASE"]).value_or(0);
        if (base < 2 || base > 36)
            throw UserError(text("EJ_BASE must be from 2 to 36", "EJ_BASE должно быть от 2 до 36"));
        checker.base = static_cast<int>(base);
    }
    return checker;
}

}  // namespace olymp::ejudge
