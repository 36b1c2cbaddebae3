// A random source that gives the same values on every platform, unlike <random>'s distributions.
//
// Every value comes from between(), and its lowest choice should give the simplest input. Make one
// call per statement: C++ leaves the order of a function's arguments to the compiler.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace kit {

class Random {
public:
    static constexpr int full_scale = 100;

    // `scale`, from 0 to full_scale, is how far size() may stray from its lower bound.
    explicit Random(std::uint64_t seed, int scale = full_scale) : state_(seed), scale_(scale) {}

    // Uniform in [low, high].
    long long between(long long low, long long high) { return low + up_to(high - low); }

    // For the dimensions and magnitudes of an input: within [low, high], near `low` at a small
    // scale, and of every order of magnitude, the bound itself included, at full scale.
    long long size(long long low, long long high) {
        const long long span = high - low;
        const int all_bits = std::bit_width(static_cast<std::uint64_t>(span));
        const int bits = 1 + all_bits * scale_ * scale_ / (full_scale * full_scale);
        const long long reach = std::min(span, (1LL << bits) + scale_ / 8 - 1);
        const long long shape = up_to(7);
        if (shape == 0) return low + reach - up_to(std::min(reach, 1LL));
        return low + up_to(shape <= 2 ? reach >> up_to(bits - 1) : reach);
    }

    // True in about `percent` of calls; false is the simple choice.
    bool chance(int percent) { return between(0, 99) >= 100 - percent; }

    // Precondition: `items` is not empty.
    template <typename Item>
    Item pick(const std::vector<Item>& items) {
        return items[between(0, static_cast<long long>(items.size()) - 1)];
    }

    // The lowest choices keep the order.
    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        const auto last = static_cast<long long>(items.size()) - 1;
        for (long long i = 0; i < last; ++i) std::swap(items[i], items[between(i, last)]);
    }

private:
    // SplitMix64. The bias of the remainder is below 2^-30 for spans up to 2^34.
    long long up_to(long long most) {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return static_cast<long long>((bits ^ (bits >> 31)) % static_cast<std::uint64_t>(most + 1));
    }

    std::uint64_t state_;
    int scale_;
};

}  // namespace kit
