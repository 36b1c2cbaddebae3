// A random source that gives the same values on every platform, unlike <random>'s distributions.
//
// It records its choices and can replay edited ones, which is how a failing input is shrunk without
// ever becoming invalid. So the lowest choices should give the simplest input. Make one call per
// statement: C++ leaves the order of a function's arguments to the compiler.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include <utility>
#include <vector>

namespace kit {

struct Choice {
    long long value = 0;  // above the lower bound
    long long site = 0;   // the line that asked; it recurs once for each item of a list

    bool operator==(const Choice&) const = default;
};

class Random {
public:
    using Site = int;  // clang 14 cannot read libstdc++'s std::source_location
    static constexpr int full_scale = 100;

    // `scale`, from 0 to full_scale, is how far size() may stray from its lower bound.
    explicit Random(std::uint64_t seed, int scale = full_scale) : state_(seed), scale_(scale) {}

    // Makes these choices first, as nearly as their bounds allow, and then either random ones or
    // the lowest.
    void replay(std::vector<Choice> script, bool then_random) {
        script_ = std::move(script);
        improvises_ = then_random;
    }
    const std::vector<Choice>& choices() const { return made_; }

    // Uniform in [low, high].
    long long between(long long low, long long high, Site site = __builtin_LINE()) {
        return low + choose(up_to(high - low), high - low, site);
    }

    // For the dimensions and magnitudes of an input: within [low, high], near `low` at a small
    // scale, and of every order of magnitude, the bound itself included, at full scale.
    long long size(long long low, long long high, Site site = __builtin_LINE()) {
        return low + choose(scaled_up_to(high - low), high - low, site);
    }

    // True in about `percent` of calls; false is the simple choice.
    bool chance(int percent, Site site = __builtin_LINE()) {
        const bool drawn = up_to(99) >= 100 - percent;
        const bool chosen = choose(drawn ? 1 : 0, 1, site) == 1;
        return percent % 100 == 0 ? drawn : chosen;
    }

    // Precondition: `items` is not empty.
    template <typename Item>
    Item pick(const std::vector<Item>& items, Site site = __builtin_LINE()) {
        return items[between(0, static_cast<long long>(items.size()) - 1, site)];
    }

    // The lowest choices keep the order.
    template <typename Item>
    void shuffle(std::vector<Item>& items, Site site = __builtin_LINE()) {
        const auto last = static_cast<long long>(items.size()) - 1;
        for (long long i = 0; i < last; ++i) std::swap(items[i], items[between(i, last, site)]);
    }

    // These two are not recorded.
    long long scaled_up_to(long long span) {
        const int all_bits = std::bit_width(static_cast<std::uint64_t>(span));
        const int bits = 1 + all_bits * scale_ * scale_ / (full_scale * full_scale);
        const long long reach = std::min(span, (1LL << std::min(bits, 62)) + scale_ / 8 - 1);
        const long long shape = up_to(7);
        if (shape == 0) return reach - up_to(std::min(reach, 1LL));
        return up_to(shape <= 2 ? reach >> up_to(bits - 1) : reach);
    }

    // SplitMix64. The bias of the remainder is below 2^-30 for spans up to 2^34.
    long long up_to(long long most) {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return static_cast<long long>((bits ^ (bits >> 31)) % static_cast<std::uint64_t>(most + 1));
    }

private:
    long long choose(long long drawn, long long most, Site site) {
        const bool scripted = made_.size() < script_.size();
        const long long value = scripted      ? std::clamp(script_[made_.size()].value, 0LL, most)
                                : improvises_ ? drawn
                                              : 0;
        made_.push_back({value, site});
        return value;
    }

    std::uint64_t state_;
    int scale_;
    std::vector<Choice> script_;
    bool improvises_ = true;
    std::vector<Choice> made_;
};

}  // namespace kit
