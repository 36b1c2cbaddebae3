#include "stress/shape.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "kit/format/values.hpp"

namespace olymp::stress {
namespace {

struct Numeral {
    long long units = 0;
    int decimals = 0;
};

// Only if it is spelt the usual way.
std::optional<Numeral> numeral_in(std::string_view token) {
    constexpr std::size_t longest = 20;
    if (token.size() > longest) return std::nullopt;
    std::string digits(token);
    Numeral numeral;
    if (const std::size_t point = token.find('.'); point != std::string::npos) {
        numeral.decimals = static_cast<int>(token.size() - point - 1);
        digits.erase(point, 1);
    }
    std::from_chars(digits.data(), digits.data() + digits.size(), numeral.units);
    return kit::format::spelt(numeral.units, numeral.decimals) == token ? std::optional(numeral)
                                                                        : std::nullopt;
}

struct Ignorer {
    void open(Node::Kind /*kind*/, Count /*count*/ = {}) {}
    void close() {}
    void token(Role /*role*/, std::string_view /*token*/, const Cursor& /*cursor*/) {}
    static int variant_of(const Tokens& /*line*/) { return 0; }
};

// Tells a listener of all that it passes.
template <typename Listener>
struct ShapeReader {
    const Lines& lines;
    Cursor& cursor;
    Listener& listener;

    bool read(const Shape& shape) {
        if (shape.kind == Shape::Kind::rounds) return rounds(shape);
        if (cursor.line == lines.size()) return false;
        listener.open(Node::Kind::line);
        const bool fits = shape.kind == Shape::Kind::line ? line(shape, lines[cursor.line])
                                                          : any_line(shape, lines[cursor.line]);
        listener.close();
        ++cursor.line;
        return fits;
    }

    bool group(const std::vector<Shape>& shapes) {
        listener.open(Node::Kind::group);
        const bool fits =
            std::ranges::all_of(shapes, [this](const Shape& shape) { return read(shape); });
        listener.close();
        return fits;
    }

    long long length(Count count) const {
        const auto counter = cursor.numbers.find(count.role);
        return counter == cursor.numbers.end() ? -1 : counter->second + count.plus;
    }

    bool rounds(const Shape& shape) {
        const bool is_counted = shape.count.role != no_role;
        long long left = is_counted ? length(shape.count) : 0;
        if (left < 0 || left > std::ssize(lines)) return false;
        const std::map<Role, long long> outer = cursor.numbers;
        listener.open(Node::Kind::rounds, shape.count);
        bool fits = true;
        while (fits && (is_counted ? left-- > 0 : cursor.line + shape.spare_lines < lines.size()))
            fits = shape.body.size() == 1 && shape.body[0].kind != Shape::Kind::rounds
                       ? read(shape.body[0])
                       : group(shape.body);
        listener.close();
        cursor.numbers = outer;
        return fits;
    }

    bool line(const Shape& shape, const Tokens& tokens) {
        const long long rest = std::ssize(tokens) - shape.fixed;
        if (rest < 0) return false;
        for (int i = 0; i < shape.fixed; ++i) {
            listener.token(shape.role + i, tokens[i], cursor);
            long long number = -1;
            const bool is_whole =
                std::from_chars(tokens[i].begin(), tokens[i].end(), number).ptr == tokens[i].end();
            cursor.numbers[shape.role + i] = is_whole && number <= INT32_MAX ? number : -1;
        }
        if (shape.stride == 0) return rest == 0;
        if (shape.count.role != no_role && rest != shape.stride * length(shape.count)) return false;
        listener.open(Node::Kind::row, shape.count);
        for (long long i = 0; i < rest; ++i) {
            if (shape.stride > 1 && i % shape.stride == 0) listener.open(Node::Kind::group);
            listener.token(shape.role + shape.fixed + static_cast<Role>(i % shape.stride),
                           tokens[shape.fixed + i], cursor);
            if (shape.stride > 1 && (i + 1) % shape.stride == 0) listener.close();
        }
        listener.close();
        return true;
    }

    bool any_line(const Shape& shape, const Tokens& tokens) {
        constexpr int places = 8;
        const Role first =
            shape.role + listener.variant_of(tokens) % (Shape::roles_of_any_line / places) * places;
        for (int i = 0; i < std::ssize(tokens); ++i)
            listener.token(first + std::min(i, places - 1), tokens[i],
                           Cursor());  // nothing counts a keyword
        return true;
    }
};

// What the tokens in each role have in common.
struct Survey : Ignorer {
    struct Facts {
        bool are_numbers = true;
        int fewest_decimals = INT32_MAX;
        int most_decimals = 0;
        std::size_t letters = 0;
        std::set<Role> lengths;  // earlier numbers that each one's length equals
    };

    void open(Node::Kind /*kind*/, Count count = {}) { counters.insert(count.role); }

    void token(Role role, std::string_view token, const Cursor& cursor) {
        Facts& facts = by_role[role];
        if (facts.letters == 0) {
            for (const auto& [earlier, number] : cursor.numbers) {
                if (earlier < role) facts.lengths.insert(earlier);
            }
        }
        facts.letters += token.size();
        std::erase_if(facts.lengths, [&](Role earlier) {
            return !cursor.numbers.contains(earlier) ||
                   cursor.numbers.at(earlier) != std::ssize(token);
        });
        const std::optional<Numeral> numeral = facts.are_numbers ? numeral_in(token) : std::nullopt;
        facts.are_numbers = numeral.has_value();
        if (!numeral) return;
        facts.fewest_decimals = std::min(facts.fewest_decimals, numeral->decimals);
        facts.most_decimals = std::max(facts.most_decimals, numeral->decimals);
    }

    int variant_of(const Tokens& line) {
        const bool has_keyword = !line.empty() && !numeral_in(line[0]);
        const int next = static_cast<int>(variants.size());
        return variants.try_emplace({has_keyword ? line[0] : "", line.size()}, next).first->second;
    }

    // Gives each role of words the count of its length, or none.
    void settle(bool measures_words) {
        constexpr std::size_t smallest_grid = 3;
        for (auto& [role, facts] : by_role) {
            if (!measures_words) facts.lengths.clear();
            const bool is_grid = !facts.lengths.empty() && facts.letters >= smallest_grid &&
                                 facts.most_decimals == 0 && !counters.contains(role);
            if (facts.are_numbers && !is_grid) continue;
            const auto unused = std::ranges::find_if(
                facts.lengths, [this](Role earlier) { return !counters.contains(earlier); });
            words[role].role = unused != facts.lengths.end() ? *unused
                               : facts.lengths.empty()       ? no_role
                                                             : *facts.lengths.rbegin();
            counters.insert(words[role].role);
        }
    }

    std::map<Role, Facts> by_role;
    std::set<Role> counters;
    std::map<std::pair<std::string_view, std::size_t>, int> variants;
    std::map<Role, Count> words;
};

struct Builder {
    void open(Node::Kind kind, Count count = {}) {
        open_nodes.push_back(
            &open_nodes.back()->parts.emplace_back(Node{.kind = kind, .count = count}));
    }
    void close() { open_nodes.pop_back(); }
    int variant_of(const Tokens& line) const { return survey.variant_of(line); }

    void token(Role role, std::string_view token, const Cursor& /*cursor*/) {
        Node& node =
            open_nodes.back()->parts.emplace_back(Node{.kind = Node::Kind::number, .role = role});
        if (const auto word = survey.words.find(role); word != survey.words.end()) {
            node.kind = Node::Kind::word;
            node.count = word->second;
            for (const std::string_view letter : kit::format::letters_of(token)) {
                Node& part =
                    node.parts.emplace_back(Node{.kind = Node::Kind::letter, .role = role});
                for (std::size_t i = std::min<std::size_t>(letter.size(), 4); i-- > 0;)
                    part.value = part.value << 8 | static_cast<unsigned char>(letter[i]);
            }
            return;
        }
        const Survey::Facts& facts = survey.by_role.at(role);
        const auto [units, decimals] = *numeral_in(token);
        node.is_counter = survey.counters.contains(role);
        node.decimals = static_cast<signed char>(facts.most_decimals);
        node.drops_zeros = facts.fewest_decimals < facts.most_decimals;
        node.value = kit::format::whole(static_cast<long double>(units) *
                                        kit::format::power_of_ten(facts.most_decimals - decimals));
    }

    Survey& survey;
    std::vector<Node*> open_nodes;
};

template <typename Listener>
bool read_whole(const std::vector<Shape>& shapes, const Lines& lines, Listener& listener) {
    Cursor cursor;
    return ShapeReader<Listener>{lines, cursor, listener}.group(shapes) &&
           cursor.line == lines.size();
}

}  // namespace

Lines lines_of(std::string_view text) {
    // A picture in characters keeps its spaces.
    const bool has_pictures =
        text.find("  ") != std::string::npos || text.find("\n ") != std::string::npos;
    Lines lines;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        Tokens& tokens = lines.emplace_back();
        if (has_pictures && line.find_first_not_of(" -.0123456789") != std::string::npos)
            tokens.push_back(std::exchange(line, ""));
        for (std::size_t at = 0; (at = line.find_first_not_of(' ', at)) != std::string::npos;
             at += tokens.back().size())
            tokens.push_back(line.substr(at, line.find(' ', at) - at));
    }
    return lines;
}

bool skip(const Shape& shape, const Lines& lines, Cursor& cursor) {
    Ignorer ignorer;
    return ShapeReader<Ignorer>{lines, cursor, ignorer}.read(shape);
}

std::map<std::size_t, Node> outlines_of(const std::vector<Shape>& shapes,
                                        const std::vector<Lines>& texts, bool measures_words) {
    std::map<std::size_t, Node> outlines;
    Survey survey;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (Ignorer ignorer;
            read_whole(shapes, texts[i], ignorer) && read_whole(shapes, texts[i], survey))
            outlines[i];
    }
    survey.settle(measures_words);
    for (auto& [place, outline] : outlines) {
        Node holder;
        Builder builder{survey, {&holder}};
        read_whole(shapes, texts[place], builder);
        outline = std::move(holder.parts[0]);
    }
    return outlines;
}

}  // namespace olymp::stress
