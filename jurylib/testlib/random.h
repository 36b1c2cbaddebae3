// `rnd`. A generator's tests depend on every number, so each function draws exactly as testlib's
// does, from the linear congruential generator of java.util.Random.
#pragma once

#include <set>

#include "pattern.h"

class random_t {
    using Long = long long;
    using Unsigned = unsigned long long;

public:
    void setSeed(Long seed) { state_ = (Unsigned(seed) ^ multiplier) & mask; }
    void setSeed(int argc, char** argv) {
        *this = random_t();
        for (int i = 1; i < argc; ++i) {
            for (const char* c = argv[i]; *c != '\0'; ++c)
                state_ = state_ * multiplier + unsigned(*c) + increment;
            state_ += multiplier / increment;
        }
    }

    // With one bound, from 0 and below it. With two, integers may equal either.
    int next(int bound) {
        expect(bound > 0);
        if ((bound & (bound - 1)) == 0) return int(bound * bits(31) >> 31);
        return int(unbiased(bound, INT_MAX, 31));
    }
    Long next(Long bound) { return unbiased(bound, LLONG_MAX, 63); }
    unsigned next(unsigned bound) { return next(int(bound)); }
    long next(long bound) { return next(Long(bound)); }
    unsigned long next(unsigned long bound) { return next(Long(bound)); }
    Unsigned next(Unsigned bound) { return next(Long(bound)); }
    double next() {
        const Long high = bits(26) << 27;
        return double(high + bits(27)) / double(1LL << 53);
    }
    double next(double bound) { return below(bound * next(), bound); }

    int next(int least, int most) { return int(next(Long(least), Long(most))); }
    unsigned next(unsigned least, unsigned most) { return unsigned(next(Long(least), Long(most))); }
    Long next(Long least, Long most) { return least + next(most - least + 1); }
    long next(long least, long most) { return least + next(most - least + 1); }
    Unsigned next(Unsigned least, Unsigned most) { return least + next(most - least + 1); }
    unsigned long next(unsigned long least, unsigned long most) {
        return least + next(most - least + 1);
    }
    double next(double least, double bound) { return least + next(bound - least); }

    std::string next(const std::string& form) { return pattern(form).next(*this); }
    std::string next(const char* layout, ...) {
        TESTLIB_FORMATTED(form, layout);
        return next(form);
    }

    // The largest of 1 + weight draws, or the smallest of 1 - weight.
    template <typename Number>
    Number wnext(Number bound, int weight) {
        static_assert(sizeof(Number) >= sizeof(int), "pass the bound as an int");
        if (std::abs(weight) < heavy) return extreme(weight, [&] { return next(bound); });
        return std::min(Number(double(bound) * skewed(weight)), Number(bound - 1));
    }
    double wnext(double bound, int weight) {
        if (std::abs(weight) < heavy) return bound * extreme(weight, [&] { return next(); });
        return below(bound * skewed(weight), bound);
    }
    double wnext(int weight) { return wnext(1.0, weight); }
    template <typename Number>
    auto wnext(Number least, Number most, int weight) -> decltype(+least) {
        return least + wnext(most - least + std::is_integral<Number>::value, weight);
    }

    template <typename Iterator>
    typename Iterator::value_type any(Iterator first, Iterator last) {
        return *std::next(first, next(int(std::distance(first, last))));
    }
    template <typename Collection>
    typename Collection::value_type any(const Collection& items) {
        return any(items.begin(), items.end());
    }
    template <typename Iterator>
    typename Iterator::value_type wany(Iterator first, Iterator last, int weight) {
        return *std::next(first, wnext(int(std::distance(first, last)), weight));
    }
    template <typename Collection>
    typename Collection::value_type wany(const Collection& items, int weight) {
        return wany(items.begin(), items.end(), weight);
    }

    template <typename Size, typename Item = Size>
    std::vector<Item> perm(Size size, Item first = 0) {
        expect(Long(size) >= 0);
        std::vector<Item> items(size);
        for (Item& item : items) item = first++;
        for (Size i = 1; i < size; ++i) std::swap(items[i], items[next(i + 1)]);
        return items;
    }

    template <typename Number>
    std::vector<Number> distinct(int count, Number least, Number most) {
        if (count == 0) return {};
        const Unsigned choices = most - least + 1;
        expect(least <= most && count > 0 && Unsigned(count) <= choices);
        double draws = 0;  // that it would take on average to get so many different numbers
        for (int had = 0; had < count; ++had) draws += double(choices) / double(choices - had);
        std::vector<Number> numbers;
        if (draws >= double(choices)) numbers = perm(int(choices), least);
        for (std::set<Number> seen; int(numbers.size()) < count;) {
            const Number number = Number(next(least, most));
            if (seen.insert(number).second) numbers.push_back(number);
        }
        numbers.resize(count);
        return numbers;
    }
    template <typename Number>
    std::vector<Number> distinct(int count, Number bound) {
        return distinct(count, Number(0), Number(bound - 1));
    }

    template <typename Number>
    std::vector<Number> partition(int count, Number sum, Number least = 1) {
        expect(count >= 0 && least * count <= sum && (count > 0 || sum == 0));
        if (count == 0) return {};
        // Bars among the units that are left when each part has its least.
        const Number end = sum - least * count + count;
        std::vector<Number> parts = distinct(count - 1, Number(1), Number(end - 1));
        std::sort(parts.begin(), parts.end());
        parts.push_back(end);
        for (int i = count - 1; i >= 0; --i) parts[i] += least - 1 - (i > 0 ? parts[i - 1] : 0);
        return parts;
    }

private:
    enum : Unsigned { multiplier = 0x5DEECE66D, increment = 11, mask = (1ULL << 48) - 1 };
    static const int heavy = 25;  // from this weight on, one draw stands for all

    static void expect(bool condition) {
        testlib_detail::require(condition, "rnd has nothing to choose from");
    }

    Long bits(int count) {
        if (count > 48) {
            const Long high = bits(31) << 32;
            return high ^ bits(testlib_detail::state().random_version == 0 ? 31 : 32);
        }
        state_ = (state_ * multiplier + increment) & mask;
        return Long(state_ >> (48 - count));
    }
    Long unbiased(Long bound, Long largest, int width) {
        expect(bound > 0);
        for (;;) {
            const Long drawn = bits(width);
            if (drawn < largest - largest % bound) return drawn % bound;
        }
    }
    static double below(double number, double bound) {
        expect(bound > 0);
        return number < bound ? number : std::nextafter(bound, 0.0);
    }

    template <typename Draw>
    static auto extreme(int weight, Draw draw) -> decltype(draw()) {
        auto best = draw();
        for (int i = std::abs(weight); i > 0; --i)
            best = weight > 0 ? std::max(best, draw()) : std::min(best, draw());
        return best;
    }
    double skewed(int weight) {
        const double high = std::pow(next(), 1.0 / (std::abs(weight) + 1));
        return weight > 0 ? high : 1 - high;
    }

    Unsigned state_ = 3905348978240129619;
};

static random_t rnd;

template <typename Iterator>
void shuffle(Iterator first, Iterator last) {
    for (int i = 1; i < last - first; ++i) std::iter_swap(first + i, first + rnd.next(i + 1));
}
