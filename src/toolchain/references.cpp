#include "toolchain/references.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"

namespace olymp {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

// A comment or a literal.
struct Enclosure {
    std::string_view opening;
    std::string_view closing;
    bool has_escapes = false;
};

constexpr Enclosure pascal_enclosures[]{{"{", "}"}, {"(*", "*)"}, {"//", "\n"}, {"'", "'"}};
constexpr Enclosure java_enclosures[]{
    {"/*", "*/"}, {"//", "\n"}, {R"(""")", R"(""")", true}, {"\"", "\"", true}, {"'", "'", true}};

bool is_capital(char c) {
    return 'A' <= c && c <= 'Z';
}

bool is_part_of_name(char c) {
    return is_capital(c) || ('a' <= c && c <= 'z') || ('0' <= c && c <= '9') || c == '_' ||
           c == '.';
}

std::size_t end_of(const Enclosure& enclosure, std::string_view text, std::size_t start) {
    std::size_t at = start + enclosure.opening.size();
    while (at < text.size() && !text.substr(at).starts_with(enclosure.closing))
        at += enclosure.has_escapes && text[at] == '\\' ? 2 : 1;
    return std::min(at + enclosure.closing.size(), text.size());
}

// Dotted names, comments, literals, and each other character but a blank.
std::vector<std::string_view> tokens_of(std::string_view text,
                                        std::span<const Enclosure> enclosures) {
    std::vector<std::string_view> tokens;
    for (std::size_t at = 0, end = 0; (at = text.find_first_not_of(" \t\r\n", end)) != nowhere;) {
        const auto enclosure = std::ranges::find_if(enclosures, [&](const Enclosure& candidate) {
            return text.substr(at).starts_with(candidate.opening);
        });
        end = enclosure == enclosures.end() ? at + 1 : end_of(*enclosure, text, at);
        while (is_part_of_name(text[at]) && end < text.size() && is_part_of_name(text[end])) ++end;
        tokens.push_back(text.substr(at, end - at));
    }
    return tokens;
}

// Precondition: `name` is a part of `text`.
Inclusion inclusion_of(std::string_view name, std::string_view text, bool bracketed = false) {
    return {std::string(name), static_cast<std::size_t>(name.data() - text.data()), bracketed};
}

// Of a.b.C.D, a.b.C and "a.b." alike, a/b.
std::string package_of(std::string_view dotted) {
    std::string folder;
    for (const std::string& part : split(dotted, ".")) {
        if (is_capital(part[0])) break;
        folder += (folder.empty() ? "" : "/") + part;
    }
    return folder;
}

}  // namespace

std::vector<Inclusion> c_inclusions(std::string_view text) {
    std::vector<Inclusion> inclusions;
    for (std::size_t at = 0; (at = text.find('#', at)) != nowhere;) {
        at = text.find_first_not_of(" \t", at + 1);
        constexpr std::string_view directive = "include";
        if (at == nowhere || !text.substr(at).starts_with(directive)) continue;
        at = text.find_first_not_of(" \t", at + directive.size());
        if (at == nowhere || (text[at] != '"' && text[at] != '<')) continue;
        const std::size_t end = text.find_first_of("\">\n", at + 1);
        if (end != nowhere && end > at + 1 && text[end] != '\n')
            inclusions.push_back(
                inclusion_of(text.substr(at + 1, end - at - 1), text, text[at] == '<'));
        at = end;
    }
    return inclusions;
}

std::vector<Inclusion> pascal_inclusions(std::string_view text) {
    std::vector<Inclusion> inclusions;
    for (const std::string_view token : tokens_of(text, pascal_enclosures)) {
        const std::size_t blank = token.find_first_of(" \t");
        const std::string directive = ascii_lower(token.substr(0, blank));
        if (blank == nowhere || (directive != "{$i" && directive != "{$include")) continue;
        const std::size_t first = token.find_first_not_of(" \t'}", blank);
        if (first == nowhere) continue;
        const std::size_t last = token.find_last_not_of(" \t'}");
        inclusions.push_back(inclusion_of(token.substr(first, last + 1 - first), text));
    }
    return inclusions;
}

std::set<std::string> pascal_units(std::string_view text) {
    std::set<std::string> units;
    bool in_clause = false;
    const std::string lower = ascii_lower(text);
    for (const std::string_view token : tokens_of(lower, pascal_enclosures)) {
        if (token == "uses" || token == ";")
            in_clause = token == "uses";
        else if (in_clause && is_part_of_name(token[0]) && token != "in")
            units.emplace(token);
    }
    return units;
}

bool is_pascal_unit(std::string_view text) {
    for (const std::string_view token : tokens_of(text, pascal_enclosures)) {
        if (is_part_of_name(token[0])) return ascii_lower(token) == "unit";
    }
    return false;
}

JavaNames java_names(std::string_view text) {
    JavaNames names;
    std::set<std::string> declared;
    std::string_view previous;
    for (const std::string_view token : tokens_of(text, java_enclosures)) {
        if (!is_part_of_name(token[0]) || token == "static") continue;
        if (previous == "class" || previous == "interface" || previous == "enum" ||
            previous == "record") {
            declared.emplace(token);
        } else if (is_capital(token[0])) {
            names.classes.emplace(token.substr(0, token.find('.')));
        } else if ((previous == "import" || previous == "implements" || previous == "extends") &&
                   !token.starts_with("java.") && !token.starts_with("javax.") &&
                   contains(token, ".")) {
            names.packages.insert(package_of(token));
        }
        previous = token;
    }
    names.packages.erase("");
    for (const std::string& name : declared) names.classes.erase(name);
    return names;
}

}  // namespace olymp
