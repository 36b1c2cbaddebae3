// testlib's patterns, such as [a-z]{1,10} or YES|NO. Unlike regular expressions they never give
// back what they have matched, they ignore spaces that are not escaped, and a group must run to the
// end of the pattern around it.
#pragma once

#include <climits>

#include "verdict.h"

class pattern {
public:
    pattern(const std::string& source) : source_(source) {
        Symbols symbols;
        for (std::size_t i = 0; i < source.size(); ++i) {
            if (source[i] == '\\')
                symbols.push_back({source[++i], true});
            else if (source[i] != ' ')
                symbols.push_back({source[i], false});
        }
        parse(symbols.data(), symbols.data() + symbols.size());
    }

    std::string src() const { return source_; }
    bool matches(const std::string& text) const { return matches(text, 0, 0); }

    template <typename Random>
    std::string next(Random& random) const {
        std::string text;
        for (const Step* step = &steps_[0];;
             step = &steps_[step->sequels[random.next(int(step->sequels.size()))]]) {
            expect(step->most != INT_MAX);
            for (int n = step->most > 0 ? draw_count(*step, random) : 0; n > 0; --n)
                text += step->letters[random.next(int(step->letters.size()))];
            if (step->sequels.empty()) return text;
        }
    }

private:
    struct Symbol {
        char value;
        bool escaped;

        bool is(char command) const { return !escaped && value == command; }
    };
    using Symbols = std::vector<Symbol>;
    using Place = const Symbol*;

    // From `least` to `most` of the letters, and then any one of the sequels.
    struct Step {
        std::string letters;  // sorted
        int least = 0;
        int most = 0;
        std::vector<int> sequels;
    };

    void expect(bool condition) const {
        if (!condition) testlib_detail::end_with(_fail, "Unusable pattern \"" + source_ + "\"");
    }

    template <typename Random>
    static int draw_count(const Step& step, Random& random) {
        return step.least + random.next(step.most - step.least + 1);
    }

    // Returns the index of the first step.
    int parse(Place first, Place last) {
        expect(first != last);
        const int index = int(steps_.size());
        steps_.emplace_back();
        Step step;
        int depth = 0;
        Place first_closing = nullptr;
        Place choice = first;
        for (Place at = first; at != last; ++at) {
            depth += at->is('(') - at->is(')');
            expect(depth >= 0);
            if (depth == 0 && at->is(')') && !first_closing) first_closing = at;
            if (depth > 0 || !at->is('|')) continue;
            step.sequels.push_back(parse(choice, at));
            choice = at + 1;
        }
        expect(depth == 0);
        if (choice != first) {
            step.sequels.push_back(parse(choice, last));
        } else if (first->is('(') && first_closing == last - 1) {
            step.sequels.push_back(parse(first + 1, last - 1));
        } else {
            const Place rest = parse_count(step, parse_letters(step, first, last), last);
            if (rest != last) step.sequels.push_back(parse(rest, last));
        }
        steps_[index] = step;
        return index;
    }

    Place parse_letters(Step& step, Place at, Place last) const {
        if (!at->is('[')) {
            step.letters.assign(1, at->value);
            return at + 1;
        }
        const bool negated = ++at != last && at->is('^');
        std::string listed;
        for (at += negated; at != last && !at->is(']'); ++at) {
            const bool is_range = last - at > 2 && at[1].is('-') && !at[2].is(']');
            const char low = at->value, high = (at += is_range ? 2 : 0)->value;
            expect(low <= high);
            for (int c = low; c <= high; ++c) listed += char(c);
        }
        expect(at != last);
        for (int c = CHAR_MIN; c <= CHAR_MAX; ++c) {
            const auto times = std::count(listed.begin(), listed.end(), char(c));
            step.letters.append(negated ? times == 0 && char(c) != char(EOFC) : times, char(c));
        }
        return at + 1;
    }

    Place parse_count(Step& step, Place at, Place last) const {
        step.least = step.most = 1;
        if (at == last) return at;
        if (at->is('?') || at->is('*') || at->is('+')) {
            step.least = at->is('+');
            step.most = at->is('?') ? 1 : INT_MAX;
            return at + 1;
        }
        if (!at->is('{')) return at;
        std::string counts;
        while (++at != last && !at->is('}')) counts += at->value;
        const int given = std::sscanf(counts.c_str(), "%d,%d", &step.least, &step.most);
        if (given == 1) step.most = step.least;
        expect(at != last && given > 0 && step.least <= step.most);
        return at + 1;
    }

    bool matches(const std::string& text, std::size_t at, int index) const {
        const Step& step = steps_[index];
        int count = 0;
        for (; count < step.most && at < text.size() && step.letters.find(text[at]) != text.npos;
             ++at)
            ++count;
        if (count < step.least) return false;
        for (const int sequel : step.sequels) {
            if (matches(text, at, sequel)) return true;
        }
        return step.sequels.empty() && at == text.size();
    }

    std::string source_;
    std::vector<Step> steps_;
};
