// Draws the numbers of an input of which only the bounds are known. Like Random, it records its
// choices and replays edited ones, and the lowest choice is the simplest number: that nearest to 0.
#pragma once

#include <climits>

#include "random.hpp"

namespace kit {

// How the numbers of one name are spread. A mistake tends to show under one of these, and to hide
// in a mixture of them all.
enum class Spread {
    simplest,
    lowest,
    highest,
    few,  // two or three of the simplest
    small,
    sparse,  // mostly the simplest
    near_low,
    near_high,
    ends,
    magnitudes,
    round,  // multiples of powers of ten, powers of two, and their neighbours
    uniform,
    size,  // as Random::size
};

class Chooser {
public:
    // With a seed of 0, the simplest numbers follow the script.
    Chooser(std::uint64_t seed, int scale, std::vector<Choice> script)
        : seed_(seed), scale_(scale), dice_(seed, scale), script_(std::move(script)) {}

    const std::vector<Choice>& choices() const { return made_; }

    // The same for a site throughout one input, and often for all its sites.
    Spread spread_of(long long site) const {
        Random of_input(seed_);
        Random of_site(seed_ * 31 + site + 1);
        Random& random = of_input.between(0, 2) == 0 ? of_input : of_site;
        if (random.between(0, 100) > 25 + scale_ / 2)
            return random.between(0, 2) == 0 ? Spread::few : Spread::small;
        return static_cast<Spread>(
            random.between(static_cast<int>(Spread::sparse), static_cast<int>(Spread::uniform)));
    }

    // Precondition: low <= high.
    long long number(long long low, long long high, long long site, Spread spread) {
        return choose(low, high, site, drawn(low, high, spread));
    }

    // `wanted`, or the nearest to it within the bounds, unless the script says otherwise.
    long long choose(long long low, long long high, long long site, long long wanted) {
        const long long most = std::max(rank_of(low, high, low), rank_of(low, high, high));
        long long rank = rank_of(low, high, std::clamp(wanted, low, high));
        if (retries_ > 0) {
            rank = near(rank, most);
        } else if (made_.size() < script_.size()) {
            rank = std::clamp(script_[made_.size()].value, 0LL, most);
        } else if (seed_ == 0) {
            rank = 0;
        }
        if (made_.size() < most_recorded) made_.push_back({rank, site});
        return with_rank(low, high, rank);
    }

    // Calls `attempt` until it returns true, each time with choices that stray further from the
    // first. Only the last attempt's are recorded.
    template <typename Attempt>
    bool insist(int tries, Attempt attempt) {
        const std::size_t start = made_.size();
        const int outer = retries_;
        bool done = attempt();
        while (!done && retries_++ < outer + tries) {
            made_.resize(start);
            done = attempt();
        }
        retries_ = outer;
        return done;
    }

private:
    static constexpr std::size_t most_recorded = 1 << 19;  // more could not be shrunk in time
    static constexpr long long last_rank = LLONG_MAX - 1;

    static std::uint64_t distance(long long from, long long to) {
        return static_cast<std::uint64_t>(to) - static_cast<std::uint64_t>(from);
    }

    // The order is 0, 1, -1, 2, -2 and so on, without those that are out of bounds.
    static long long rank_of(long long low, long long high, long long value) {
        const long long origin = std::clamp(0LL, low, high);
        const std::uint64_t away =
            value < origin ? distance(value, origin) : distance(origin, value);
        const std::uint64_t opposite = value < origin ? std::min(away, distance(origin, high))
                                                      : std::min(away - 1, distance(low, origin));
        return away == 0 ? 0
                         : static_cast<long long>(
                               std::min<std::uint64_t>(std::max(away, away + opposite), last_rank));
    }

    static long long with_rank(long long low, long long high, long long rank) {
        const long long origin = std::clamp(0LL, low, high);
        const auto paired = static_cast<long long>(std::min<std::uint64_t>(
            {distance(low, origin), distance(origin, high), last_rank / 2}));
        if (rank <= 2 * paired) return rank % 2 == 1 ? origin + (rank + 1) / 2 : origin - rank / 2;
        return distance(origin, high) > distance(low, origin) ? origin + (rank - paired)
                                                              : origin - (rank - paired);
    }

    long long roll(long long most) { return dice_.up_to(most); }

    long long near(long long rank, long long most) {
        const long long reach = 1LL << std::min(retries_ + retries_ / 2, 60);
        const long long first = std::clamp(rank, 0LL, most) - std::min(std::min(rank, most), reach);
        return first + roll(std::min(most - first, 2 * reach));
    }

    long long round_number(long long low, long long high) {
        const long long base = roll(2) == 0 ? 2 : 10;
        const long long reach = std::max(high, -(low + 1));
        std::vector<long long> powers{1};
        while (powers.back() <= reach / base) powers.push_back(powers.back() * base);
        const long long power =
            powers[std::max(roll(std::ssize(powers) - 1), roll(std::ssize(powers) - 1))];
        const long long number =
            power * (base == 2 ? 1 : 1 + roll(std::clamp(reach / power - 1, 0LL, 8LL)));
        return (low < 0 && (high <= 0 || roll(1) == 0) ? -number : number) +
               (roll(3) == 0 ? 2 * roll(1) - 1 : 0);
    }

    long long drawn(long long low, long long high, Spread spread) {
        const auto span =
            static_cast<long long>(std::min<std::uint64_t>(distance(low, high), last_rank));
        const auto simple = [&](long long reach) {
            return with_rank(low, high, roll(std::min(span, reach)));
        };
        switch (spread) {
            case Spread::simplest:
                return simple(0);
            case Spread::lowest:
                return low;
            case Spread::highest:
                return high;
            case Spread::few:
                return simple(1 + static_cast<long long>(seed_ % 2));
            case Spread::small:
                return simple(3 + static_cast<long long>(seed_ % (4 + scale_ * scale_ / 50)));
            case Spread::sparse:
                return simple(roll(5) <= static_cast<long long>(seed_ % 4) ? span : 0);
            case Spread::near_low:
                return low + roll(std::min(span, 3LL));
            case Spread::near_high:
                return high - roll(std::min(span, 3LL));
            case Spread::ends:
                return roll(2) == 0 ? simple(2) : roll(1) == 0 ? low : high;
            case Spread::magnitudes:
                return simple(span >> roll(std::bit_width(static_cast<std::uint64_t>(span))));
            case Spread::round:
                return round_number(low, high);
            case Spread::uniform:
                return simple(span);
            default:
                return low + dice_.scaled_up_to(span);
        }
    }

    std::uint64_t seed_;
    int scale_;
    Random dice_;
    std::vector<Choice> script_;
    std::vector<Choice> made_;
    int retries_ = 0;
};

}  // namespace kit
