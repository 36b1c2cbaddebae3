#include "stress/limits.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/parallel.hpp"
#include "kit/format/values.hpp"

namespace olymp::stress {
namespace {

// Statements seldom have other bounds.
const std::vector<long long>& round_numbers() {
    static const std::vector<long long> numbers = [] {
        std::set<long long> all{0,  4,  6,  7,  8,   9,   12,          15,       16,
                                23, 26, 31, 59, 255, 359, 998'244'352, INT32_MAX};
        for (int exponent = 0; exponent <= 18; ++exponent) {
            const long long power = kit::format::power_of_ten(exponent);
            all.insert({power - 1, power});
            if (exponent <= 9) all.insert({2 * power, 3 * power, 5 * power});
        }
        return std::vector(all.begin(), all.end());
    }();
    return numbers;
}

class Prober {
public:
    Prober(const std::vector<Node>& samples, Role role, const IsValid& is_valid)
        : role_(role), is_valid_(is_valid) {
        for (Node sample : samples) {
            const Column column = values_by_role(sample)[role];
            for (const Node* node : column) limit_.seen.push_back(node->value);
            if (column.size() <= most_in_a_sample_) continue;
            most_in_a_sample_ = column.size();
            limit_.is_letter = column[0]->kind == Node::Kind::letter;
            unit_ = kit::format::power_of_ten(column[0]->decimals);
            sample_ = std::move(sample);
        }
        std::ranges::sort(limit_.seen);
        limit_.range = {limit_.seen.front(), limit_.seen.back()};
    }

    Limit limit() && {
        if (limit_.is_letter) {
            find_letters();
        } else {
            limit_.range.low = furthest(-1);
            if (!find_tie()) limit_.range.high = furthest(1);
        }
        return std::move(limit_);
    }

private:
    // In place of the value nearest to it, which keeps a list sorted, or else of one of a few
    // others.
    bool takes(long long value, std::size_t places = 1) {
        Column column = values_by_role(sample_)[role_];
        std::stable_sort(column.begin(), column.end(), [value](const Node* one, const Node* other) {
            return std::abs(1.0L * one->value - value) < std::abs(1.0L * other->value - value);
        });
        // Of equal ones, the last may grow and the first fall.
        const auto equal = std::ranges::count(column, column[0]->value, &Node::value);
        if (value > column[0]->value) std::reverse(column.begin(), column.begin() + equal);
        column.resize(std::min(column.size(), places));
        return std::ranges::any_of(column, [&](Node* node) {
            const long long before = std::exchange(node->value, value);
            const bool is_taken = before == value || is_valid_(text_of(sample_));
            node->value = before;
            return is_taken;
        });
    }

    // `sign` is the direction.
    long long furthest(int sign) {
        constexpr long long beyond_all = 4'000'000'000'000'000'000;
        const long long known = sign > 0 ? limit_.range.high : limit_.range.low;
        // The statement has a bound that the validator lacks, so the samples are kept close to.
        if (takes(sign * beyond_all / (unit_ > 1 ? 2 : 1)))
            return known * sign > 0 && std::abs(known) < INT32_MAX ? 2 * known : known;
        std::vector<long long> steps;
        for (const long long number : round_numbers()) {
            for (const long long step : {number, -number}) {
                if (number <= beyond_all / unit_ && step * unit_ * sign > known * sign)
                    steps.push_back(step * unit_);
            }
        }
        if (unit_ > 1 && sign < 0 && known > 1) steps.push_back(1);
        std::ranges::sort(
            steps, [sign](long long one, long long other) { return one * sign < other * sign; });
        const bool are_primes = std::ranges::all_of(
            limit_.seen, [](long long seen) { return prime_near(seen) == seen; });
        // Most lower bounds are 0 or 1.
        if (sign < 0 && known >= 0 && !takes(-unit_))
            std::erase_if(steps, [](long long step) { return step < 0; });
        const auto refused = std::partition_point(steps.begin(), steps.end(), [&](long long step) {
            return takes(step, step == 0 || step == 1 ? 3 : 1) ||
                   (are_primes && step > 1 && step <= INT32_MAX && takes(prime_near(step)));
        });
        return refused == steps.begin() ? known : refused[-1];
    }

    // Whether an earlier number is the bound.
    bool find_tie() {
        std::map<Role, long long> latest;
        std::map<Role, long long> least_room;
        walk(sample_, [&](const Node& node) {
            if (node.kind != Node::Kind::number) return;
            if (node.role < role_ && node.decimals == 0) latest[node.role] = node.value;
            if (node.role != role_) return;
            for (const auto& [role, number] : latest) {
                const long long room = kit::format::whole(1.0L * number - node.value);
                least_room[role] = std::min(least_room.try_emplace(role, room).first->second, room);
            }
        });
        std::map<Role, std::size_t> sizes;
        walk(sample_, [&sizes](const Node& node) { ++sizes[node.role]; });
        std::vector<std::pair<long long, Role>> bounds;
        for (const auto& [role, room] : least_room) {
            if (room >= 0 && unit_ == 1 && (sizes[role] == 1 || sizes[role] < most_in_a_sample_))
                bounds.emplace_back(room, role);
        }
        std::ranges::sort(bounds);
        bounds.resize(std::min<std::size_t>(bounds.size(), 3));
        return std::ranges::any_of(bounds, [&](const auto& bound) {
            const long long number = latest[bound.second];
            if (number > INT32_MAX * 1'000'000'000LL || takes(number + 1, 2)) return false;
            const int plus = bound.first == 0 || takes(number, 3) ? 0 : -1;
            if (plus < 0 && bound.first > 1 && !takes(number - 1, 3)) return false;
            limit_.below = {bound.second, plus};
            return true;
        });
    }

    void find_letters() {
        std::set<long long> letters(limit_.seen.begin(), limit_.seen.end());
        // A validator that takes any letter does not know the alphabet.
        const bool knows_alphabet = !takes('~');
        for (const auto& [first, last] :
             std::array<std::pair<char, char>, 3>{{{'a', 'z'}, {'A', 'Z'}, {'0', '9'}}}) {
            const auto start = letters.lower_bound(first);
            if (start == letters.end() || *start > last || !knows_alphabet) continue;
            const long long lowest = *start;
            const long long highest = *std::prev(letters.upper_bound(last));
            const bool is_whole = takes(last, 2) && takes((first + last) / 2, 2);
            const long long from = takes(first, 2) ? first : lowest;
            for (long long letter = from;
                 letter <= (is_whole ? last : std::min(highest + 1, from + 5)); ++letter) {
                if (is_whole || letters.contains(letter) || takes(letter)) letters.insert(letter);
            }
        }
        limit_.letters.assign(letters.begin(), letters.end());
        limit_.range = {*letters.begin(), *letters.rbegin()};
    }

    Role role_;
    const IsValid& is_valid_;
    Node sample_;  // the one with the most values in the role
    std::size_t most_in_a_sample_ = 0;
    long long unit_ = 1;
    Limit limit_;
};

}  // namespace

long long prime_near(long long number) {
    const auto is_prime = [](long long candidate) {
        for (long long divisor = 2; divisor * divisor <= candidate; ++divisor) {
            if (candidate % divisor == 0) return false;
        }
        return true;
    };
    number = std::clamp<long long>(number, 2, INT32_MAX);
    while (!is_prime(number)) --number;
    return number;
}

Interval Limits::range_of(Role role, const std::map<Role, long long>& numbers) const {
    const Limit& limit = by_role.at(role);
    const auto bound = numbers.find(limit.below.role);
    return {limit.range.low, bound == numbers.end()
                                 ? limit.range.high
                                 : std::max(limit.range.low, bound->second + limit.below.plus)};
}

long long Limits::usual_letter(Role role) const {
    const std::vector<long long>& seen = by_role.at(role).seen;
    const bool has_dots = std::ranges::binary_search(seen, '.');
    return has_dots ? '.' : seen[seen.size() / 2];
}

Limits find_limits(const std::vector<Node>& samples, const IsValid& is_valid) {
    Limits limits;
    for (Node sample : samples) {
        for (const auto& [role, column] : values_by_role(sample)) limits.by_role[role];
    }
    parallel_for(limits.by_role.size(), [&](std::size_t i) {
        auto& [role, limit] = *std::next(limits.by_role.begin(), static_cast<long>(i));
        limit = Prober(samples, role, is_valid).limit();
    });
    return limits;
}

}  // namespace olymp::stress
