// Reads an input by its format.
#pragma once

#include <unordered_set>

#include "../reader.hpp"
#include "values.hpp"

namespace kit::format {

inline std::vector<std::size_t> columns_of(const Format& format, const Step& repeat) {
    std::vector<std::size_t> columns;
    for (const Step& step : repeat.body) {
        std::ranges::copy_if(
            step.variables, std::back_inserter(columns),
            [&format](std::size_t index) { return format.variables[index].is_column; });
    }
    return columns;
}

// The vertices of a graph are those that either end of an edge may be. The second end's range may
// start at the first.
inline Bounds vertices_of(const Format& format, const Step& edge, const Values& values) {
    const Bounds first = values.bounds(*format.variables[edge.variables[0]].range());
    Values at_last = values;
    at_last.variables[edge.variables[0]] = first.high;
    return {first.low, std::max(first.high,
                                at_last.bounds(*format.variables[edge.variables[1]].range()).high)};
}

// Whether a value takes the rest of its line: it may have spaces, or be empty.
inline bool is_free_text(const Pattern& pattern, const Values& values) {
    return std::ranges::any_of(pattern,
                               [](const Letters& part) { return part.allowed[0] == " "; }) ||
           std::ranges::all_of(pattern,
                               [&](const Letters& part) { return values.count(part.fewest) <= 0; });
}

class Reading {
public:
    // Throws a Fault. The caller checks that nothing follows.
    static void read(const Format& format, Reader& reader) {
        Reading(format, reader).steps(format.steps);
    }

private:
    // What a variable's list or column has had so far.
    struct Series {
        std::optional<Number> previous;
        std::unordered_set<std::string> seen;
        std::string letters_met;
    };

    Reading(const Format& format, Reader& reader)
        : format_(format), reader_(reader), values_(format), series_(format.variables.size()) {}

    void steps(const std::vector<Step>& all) {
        for (const Step& step : all) {
            if (step.kind == Step::Kind::line) line(step);
            if (step.kind == Step::Kind::repeat) repeat(step);
            if (step.kind == Step::Kind::choice) line(chosen(step));
            if (step.kind == Step::Kind::check && values_.of(step.condition.test) == 0)
                reject(step.condition);
        }
    }

    [[noreturn]] void reject(const Condition& condition) const {
        reader_.reject("the condition {0} does not hold", "не выполнено условие {0}",
                       condition.source);
    }

    const Step& chosen(const Step& choice) {
        const std::string_view word = reader_.upcoming();
        Words all;
        for (const Step& alternative : choice.body) {
            const auto& words = std::get<Words>(format_.variables[alternative.variables[0]].domain);
            if (std::ranges::count(words, word) > 0) return alternative;
            all.insert(all.end(), words.begin(), words.end());
        }
        reader_.refuse_word(one_of(all), word);
    }

    static Text one_of(const Words& words) {
        std::string listed;
        for (const std::string& word : words) listed += (listed.empty() ? "" : " | ") + word;
        return {listed, listed};
    }

    void repeat(const Step& step) {
        const std::vector<std::size_t> columns = columns_of(format_, step);
        for (const std::size_t column : columns) series_[column] = {};
        const int depth = ++depth_;
        std::unordered_set<std::string> lines;
        std::vector<std::pair<long long, long long>> edges;
        for (long long round = 1, count = values_.count(step.count); round <= count; ++round) {
            values_.start_round(depth);
            if (step.place) values_.variables[*step.place] = round;
            const std::size_t start = reader_.canonical().size();
            steps(step.body);
            if (step.ensemble.distinct && !lines.insert(reader_.canonical().substr(start)).second)
                reader_.reject("this line repeats an earlier one",
                               "эта строка повторяет одну из прежних");
            if (step.ensemble.is_graph())
                edges.emplace_back(whole(values_.variables[columns[0]]),
                                   whole(values_.variables[columns[1]]));
        }
        --depth_;
        for (const std::size_t column : columns) end_series(column);
        if (step.ensemble.is_graph()) graph(step, std::move(edges));
    }

    void graph(const Step& step, std::vector<std::pair<long long, long long>> edges) const {
        for (auto& [from, to] : edges) {
            if (from > to && !step.ensemble.directed) std::swap(from, to);
            if (step.ensemble.simple && from == to)
                reader_.reject("an edge joins vertex {0} to itself",
                               "ребро соединяет вершину {0} с ней самой", from);
        }
        std::ranges::sort(edges);
        if (const auto twin = std::ranges::adjacent_find(edges);
            step.ensemble.simple && twin != edges.end())
            reader_.reject("two edges join vertices {0} and {1}",
                           "вершины {0} и {1} соединены дважды", twin->first, twin->second);
        if (!step.ensemble.connected) return;
        const auto [first, last] = vertices_of(format_, step.body[0], values_);
        const Number spare =
            static_cast<Number>(edges.size()) - (static_cast<Number>(last) - first);
        if (spare < 0 || !are_connected(first, last, edges))
            reader_.reject("the edges do not connect all the vertices",
                           "рёбра не связывают все вершины");
        if (step.ensemble.tree && spare > 0)
            reader_.reject("the edges have a cycle, so they are no tree",
                           "рёбра образуют цикл, а нужно дерево");
    }

    static bool are_connected(long long first, long long last,
                              const std::vector<std::pair<long long, long long>>& edges) {
        std::vector<long long> parent(std::max(0LL, last - first + 1));
        std::iota(parent.begin(), parent.end(), 0);
        const auto root = [&](long long vertex) {
            for (vertex -= first; parent[vertex] != vertex;)
                vertex = parent[vertex] = parent[parent[vertex]];
            return vertex;
        };
        long long parts = std::ssize(parent);
        for (const auto& [from, to] : edges) {
            if (std::min(from, to) < first || std::max(from, to) > last) return false;
            if (root(from) == root(to)) continue;
            parent[root(from)] = root(to);
            --parts;
        }
        return parts <= 1;
    }

    void line(const Step& step) {
        for (const std::size_t index : step.variables) {
            const Variable& variable = format_.variables[index];
            if (!variable.is_column) series_[index] = {};
            const long long count = variable.count ? values_.count(*variable.count) : 1;
            for (long long item = 1; item <= count; ++item) {
                if (variable.place) values_.variables[*variable.place] = item;
                value(index);
            }
            if (!variable.is_column) end_series(index);
        }
        if (++lines_ > most_values)
            reader_.reject("there are too many lines", "слишком много строк");
        reader_.end_line();
    }

    void value(std::size_t index) {
        const Variable& variable = format_.variables[index];
        Series& series = series_[index];
        Number& number = values_.variables[index];
        std::string word;
        if (const Range* range = variable.range()) {
            const long long units = units_of(variable, *range);
            number = static_cast<Number>(units) / power_of_ten(range->decimals);
            if (variable.distinct) word = spelt(units, range->decimals);
        } else {
            word = variable.pattern() != nullptr ? matching(variable, series) : listed(variable);
            number = letters_of(word).size();
        }
        if (variable.distinct && !series.seen.insert(word).second)
            reader_.reject("the values of {0} must differ, but {1} comes twice",
                           "значения {0} должны быть различны, а {1} встречается дважды",
                           name_of(variable), in_quotes(word));
        if (variable.order != Order::any) expect_order(variable, series, number);
        if (const Condition* broken = values_.broken(variable.conditions)) reject(*broken);
        values_.add_to_totals(index);
    }

    void expect_order(const Variable& variable, Series& series, Number number) const {
        const Number previous = std::exchange(series.previous, number).value_or(number);
        if (variable.order == Order::rising && number < previous)
            reader_.reject("the values of {0} must not decrease", "значения {0} не должны убывать",
                           variable.name);
        if (variable.order == Order::falling && number > previous)
            reader_.reject("the values of {0} must not increase",
                           "значения {0} не должны возрастать", variable.name);
    }

    static Text name_of(const Variable& variable) {
        return variable.name.empty() ? text("the text", "текст")
                                     : Text{variable.name, variable.name};
    }

    long long units_of(const Variable& variable, const Range& range) {
        const auto [low, high] = values_.bounds(range);
        if (range.decimals == 0) return reader_.integer({variable.name, variable.name}, low, high);
        const std::string word(reader_.word());
        const std::size_t point = std::min(word.find('.'), word.size());
        const std::string whole_part = word.substr(0, point);
        const std::string fraction = word.substr(std::min(point + 1, word.size()));
        const auto decimals = static_cast<std::size_t>(range.decimals);
        if (fraction.size() <= decimals && !word.ends_with('.')) {
            const std::string padded = fraction + std::string(decimals - fraction.size(), '0');
            const long long units = std::atoll((whole_part + padded).c_str());
            if (low <= units && units <= high &&
                spelt(units, range.decimals) == whole_part + "." + padded)
                return units;
        }
        reader_.refuse_word(
            text("{0} (a number from {1} to {2}, with at most {3} decimals)",
                 "{0} (число от {1} до {2}, знаков после точки — не больше {3})", variable.name,
                 spelt(low, range.decimals), spelt(high, range.decimals), range.decimals),
            word);
    }

    std::string listed(const Variable& variable) {
        const auto& words = std::get<Words>(variable.domain);
        const std::string_view word = reader_.word();
        if (std::ranges::count(words, word) == 0) reader_.refuse_word(one_of(words), word);
        return std::string(word);
    }

    std::string matching(const Variable& variable, Series& series) {
        const Pattern& pattern = *variable.pattern();
        const std::string_view word =
            is_free_text(pattern, values_) ? reader_.rest_of_line() : reader_.word();
        const std::vector<std::string_view> letters = letters_of(word);
        if (!matches(pattern, letters))
            reader_.refuse_word(
                text("{0} ({1})", "{0} ({1})", name_of(variable), described(pattern)), word);
        for (const std::string& letter : variable.letters_met_once) {
            const auto times = std::ranges::count(letters, letter);
            if (times + (series.letters_met.find(letter) != std::string::npos ? 1 : 0) > 1)
                reject_count_of(letter);
            if (times == 1) series.letters_met += letter;
        }
        return std::string(word);
    }

    void end_series(std::size_t index) const {
        for (const std::string& letter : format_.variables[index].letters_met_once) {
            if (series_[index].letters_met.find(letter) == std::string::npos)
                reject_count_of(letter);
        }
    }

    [[noreturn]] void reject_count_of(const std::string& letter) const {
        reader_.reject("there must be exactly one {0}",
                       "символ {0} должен встречаться ровно один раз", in_quotes(letter));
    }

    bool matches(const Pattern& pattern, const std::vector<std::string_view>& letters) const {
        const auto size = std::ssize(letters);
        std::vector<long long> ends{0};  // where the parts so far may end, in order
        for (const Letters& part : pattern) {
            const long long fewest = std::clamp<long long>(values_.count(part.fewest), 0, size + 1);
            const long long most = std::min<long long>(values_.count(part.most), size);
            std::vector<long long> next;
            long long reach = 0;
            for (const long long start : ends) {
                reach = std::max(reach, start);
                while (reach < size &&
                       std::binary_search(part.allowed.begin(), part.allowed.end(), letters[reach]))
                    ++reach;
                for (long long end = std::max(start + fewest, next.empty() ? 0 : next.back() + 1);
                     end <= std::min(reach, start + most); ++end)
                    next.push_back(end);
            }
            ends = std::move(next);
        }
        return !ends.empty() && ends.back() == size;
    }

    std::string described(const Pattern& pattern) const {
        std::string written;
        for (const Letters& part : pattern) {
            const long long fewest = values_.count(part.fewest);
            const long long most = values_.count(part.most);
            written += part.source;
            if (fewest != 1 || most != 1)
                written += "{" + (fewest == most ? "" : std::to_string(fewest) + ",") +
                           std::to_string(most) + "}";
        }
        return written;
    }

    const Format& format_;
    Reader& reader_;
    Values values_;
    std::vector<Series> series_;
    int depth_ = 0;
    long long lines_ = 0;
};

}  // namespace kit::format
