#include "notation/description.hpp"

#include <fmt/format.h>

#include "notation/formulas.hpp"
#include "notation/steering.hpp"

namespace olymp::notation {
namespace {

using Phrases = std::vector<std::string>;

std::string listed(const Phrases& phrases, std::string_view between) {
    return fmt::format("{}", fmt::join(phrases, between));
}

std::string as_code(const std::string& signs) {
    return contains(signs, "`") ? "`` " + signs + " ``" : "`" + signs + "`";
}

class Describer {
public:
    Describer(const Format& format, Locale locale) : format_(format), locale_(locale) {}

    std::string items(const std::vector<Step>& steps, const std::string& indent) const {
        std::string markdown;
        for (const Step& step : steps) {
            const bool is_one_line = step.body.size() == 1 && step.body[0].kind == Step::Kind::line;
            markdown += indent + "- " + sentence(step, is_one_line) + "\n";
            if (!is_one_line) markdown += items(step.body, indent + "  ");
        }
        return markdown;
    }

    Phrases demands(const Variable& variable) const {
        Phrases phrases;
        if (variable.range() == nullptr) phrases.push_back(value(variable, {symbol_of(variable)}));
        std::ranges::move(properties(variable), std::back_inserter(phrases));
        return phrases;
    }

    std::string math(const Expression& expression) const { return "$" + formula(expression) + "$"; }

private:
    template <typename... Words>
    std::string say(std::string_view en, std::string_view ru, const Words&... words) const {
        return localized(text(en, ru, words...), locale_);
    }

    std::string formula(const Expression& expression) const {
        return formula_of(format_, expression, say("or", "или"));
    }

    std::string sentence(const Step& step, bool is_one_line) const {
        const bool is_first = &step == format_.steps.data();
        if (step.kind == Step::Kind::check) return check(step.condition.test);
        if (step.kind == Step::Kind::line)
            return is_first ? say("The first line has {0}.", "В первой строке — {0}.", line(step))
                            : say("A line has {0}.", "В отдельной строке — {0}.", line(step));
        if (step.kind == Step::Kind::choice)
            return is_one_line ? sentence(step.body[0], false)
                               : say("One of these comes:", "Идёт одно из следующего:");
        if (!is_one_line)
            return say("Then come {0} blocks. In each:",
                       "Далее идут блоки, всего {0}. В каждом из них:", math(step.count));
        return say("Each of the next {0} lines has {1}.{2}",
                   "В каждой из следующих {0} строк — {1}.{2}", math(step.count),
                   line(step.body[0]), together(step.ensemble));
    }

    std::string check(const Expression& test) const {
        bool spans_blocks = false;
        test.for_each(Expression::Kind::total, [&](std::size_t index) {
            const Total& total = format_.totals[index];
            spans_blocks = spans_blocks || format_.variables[total.variable].depth > total.depth;
        });
        return spans_blocks
                   ? say("Over all of these together, {0}.", "По всем им вместе {0}.", math(test))
                   : say("It is guaranteed that {0}.", "Гарантируется, что {0}.", math(test));
    }

    std::string together(const Ensemble& lines) const {
        if (lines.tree) return say(" They are the edges of a tree.", " Это рёбра дерева.");
        std::string sentences =
            lines.distinct ? say(" No two lines are the same.", " Все эти строки различны.") : "";
        if (lines.connected)
            sentences +=
                say(" They are the edges of a connected graph.", " Это рёбра связного графа.");
        if (lines.directed) sentences += say(" The edges are directed.", " Рёбра ориентированные.");
        if (lines.simple)
            sentences += say(" The graph has no loops and no multiple edges.",
                             " В графе нет петель и кратных рёбер.");
        return sentences;
    }

    // Neighbours of which the same is true are named together.
    std::string line(const Step& step) const {
        Phrases parts;
        for (auto next = step.variables.begin(); next != step.variables.end();) {
            const Variable& first = format_.variables[*next];
            Phrases symbols{symbol_of(first)};
            while (++next != step.variables.end() && are_alike(first, format_.variables[*next]))
                symbols.push_back(symbol_of(format_.variables[*next]));
            Phrases notes = properties(first);
            if (const Range* range = first.range())
                notes.insert(notes.begin(),
                             fmt::format("${} \\le {} \\le {}$", formula(range->low),
                                         listed(symbols, ", "), formula(range->high)));
            parts.push_back(value(first, symbols) +
                            (notes.empty() ? "" : " (" + listed(notes, "; ") + ")"));
        }
        return listed(parts, say(", then ", ", затем "));
    }

    bool are_alike(const Variable& one, const Variable& other) const {
        const auto is_plain = [](const Variable& variable) {
            return variable.range() != nullptr && !variable.count && !variable.distinct &&
                   variable.order == Order::any;
        };
        return is_plain(one) && is_plain(other) &&
               formula(one.range()->low) == formula(other.range()->low) &&
               formula(one.range()->high) == formula(other.range()->high) &&
               properties(one) == properties(other);
    }

    std::string value(const Variable& variable, const Phrases& symbols) const {
        const bool many = variable.count || symbols.size() > 1;
        const std::string name = variable.name.empty() ? ""
                                 : variable.count
                                     ? fmt::format(" ${}, \\ldots, {}$", symbol_of(variable, "1"),
                                                   symbol_of(variable, formula(*variable.count)))
                                     : " $" + listed(symbols, ", ") + "$";
        if (const Range* range = variable.range()) {
            if (range->decimals == 0)
                return (many ? say("integers", "целые числа") : say("an integer", "целое число")) +
                       name;
            return (many ? say("real numbers", "вещественные числа")
                         : say("a real number", "вещественное число")) +
                   name;
        }
        const Pattern* pattern = variable.pattern();
        const bool is_text = pattern != nullptr && pattern->front().allowed[0] == " ";
        const std::string word = (many      ? say("words", "слова")
                                  : is_text ? say("a text", "текст")
                                            : say("a word", "слово")) +
                                 name;
        if (pattern != nullptr) return word + " " + made_of(*pattern);
        Phrases words = std::get<Words>(variable.domain);
        for (std::string& each : words) each = as_code(each);
        const std::string choice = listed(words, say(" or ", " или "));
        return name.empty() ? choice : word + " (" + choice + ")";
    }

    std::string made_of(const Pattern& pattern) const {
        Phrases parts;
        for (const Letters& part : pattern) {
            const std::string fewest = math(part.fewest);
            const std::string length =
                fewest == math(part.most)
                    ? fewest
                    : say("{0} to {1}", "от {0} до {1}", fewest, math(part.most));
            if (part.allowed.size() == 1 && length == "$1$") {
                parts.push_back(as_code(part.allowed[0]));
            } else {
                parts.push_back(pattern.size() == 1
                                    ? say("of length {0}, made of {1}", "длины {0} из {1}", length,
                                          alphabet(part))
                                    : say("{0} of {1}", "{0} из {1}", length, alphabet(part)));
            }
        }
        return pattern.size() == 1
                   ? parts[0]
                   : say("(in order: {0})", "(по порядку: {0})", listed(parts, "; "));
    }

    std::string alphabet(const Letters& part) const {
        if (part.source == "[a-z]")
            return say("lower-case Latin letters", "строчных латинских букв");
        if (part.source == "[A-Z]") return say("capital Latin letters", "заглавных латинских букв");
        if (part.source == "[a-zA-Z]" || part.source == "[A-Za-z]")
            return say("Latin letters", "латинских букв");
        if (part.source == "[0-9]") return say("digits", "цифр");
        std::string signs = part.source.substr(1, part.source.size() - 2);
        const bool has_space = part.allowed[0] == " ";
        std::erase(signs, ' ');
        return say("the characters {0}", "символов {0}", as_code(signs)) +
               (has_space ? say(" and spaces", " и пробелов") : "");
    }

    Phrases properties(const Variable& variable) const {
        Phrases phrases;
        if (const Range* range = variable.range(); range != nullptr && range->decimals > 0)
            phrases.push_back(
                say("at most {0} decimals", "знаков после точки — не больше {0}", range->decimals));
        if (variable.order == Order::rising)
            phrases.push_back(variable.distinct
                                  ? say("in increasing order", "в порядке возрастания")
                                  : say("in non-decreasing order", "в порядке неубывания"));
        if (variable.order == Order::falling)
            phrases.push_back(variable.distinct
                                  ? say("in decreasing order", "в порядке убывания")
                                  : say("in non-increasing order", "в порядке невозрастания"));
        if (variable.order == Order::any && variable.distinct)
            phrases.push_back(say("all different", "все различны"));
        for (const std::string& letter : variable.letters_met_once)
            phrases.push_back(
                say("{0} occurs exactly once", "{0} встречается ровно один раз", as_code(letter)) +
                (variable.is_column ? say(" in all these lines", " во всех строках вместе") : ""));
        for (const Condition& condition : variable.conditions)
            phrases.push_back(math(condition.test));
        return phrases;
    }

    const Format& format_;
    Locale locale_;
};

}  // namespace

std::string describe(const Format& format, Locale locale) {
    return Describer(format, locale).items(format.steps, "");
}

std::string describe_narrowing(const Format& wide, const Format& narrow, Locale locale) {
    const Describer before(wide, locale);
    const Describer after(narrow, locale);
    Phrases added;
    for (std::size_t i = 0; i < narrow.variables.size(); ++i) {
        const Phrases known = before.demands(wide.variables[i]);
        for (const std::string& phrase : after.demands(narrow.variables[i])) {
            if (std::ranges::count(known, phrase) > 0) continue;
            const bool is_named = contains(phrase, "$");
            added.push_back(is_named ? phrase
                                     : "$" + symbol_of(narrow.variables[i]) + "$: " + phrase);
        }
    }
    for (std::size_t i = wide.steps.size(); i < narrow.steps.size(); ++i)
        added.push_back(after.math(narrow.steps[i].condition.test));
    return listed(added, "; ");
}

}  // namespace olymp::notation
