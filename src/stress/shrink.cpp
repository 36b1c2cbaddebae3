#include "stress/shrink.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "judge/lookahead.hpp"

namespace olymp::stress {
namespace {

bool fails_alike(Verdict one, Verdict other) {
    const auto kind = [](Verdict verdict) {
        return verdict == Verdict::pe ? Verdict::wa : verdict;
    };
    return kind(one) == kind(other);
}

bool is_simpler(const Specimen& one, const Specimen& other) {
    if (one.input != other.input)
        return std::tie(one.complexity, one.input) < std::tie(other.complexity, other.input);
    // Simpler choices for the same input open the way to further edits.
    if (one.choices.size() != other.choices.size())
        return one.choices.size() < other.choices.size();
    return std::ranges::lexicographical_compare(one.choices, other.choices, {}, &kit::Choice::value,
                                                &kit::Choice::value);
}

// Where each item of a list starts, and where the last one ends.
using List = std::vector<std::size_t>;

// A site that recurs marks the items of a list.
std::vector<List> lists_in(const Choices& choices) {
    std::map<long long, List> by_site;
    for (std::size_t at = 0; at < choices.size(); ++at) by_site[choices[at].site].push_back(at);
    std::vector<List> lists;
    for (auto& [site, starts] : by_site) {
        if (starts.size() < 2) continue;
        starts.push_back(std::min(choices.size(), 2 * starts.back() - starts[starts.size() - 2]));
        lists.push_back(std::move(starts));
    }
    std::ranges::sort(lists);
    // The other sites of a loop's body describe the same list.
    const auto is_same = [](const List& first, const List& second) {
        return first.size() == second.size() && second[0] < first[1];
    };
    lists.erase(std::unique(lists.begin(), lists.end(), is_same), lists.end());
    return lists;
}

class Shrinker {
public:
    Shrinker(Examiner& examiner, const Space& space, Failure failure, std::uint64_t seed,
             Clock::time_point deadline, const Listener& listener)
        : examiner_(examiner),
          space_(space),
          best_(std::move(failure)),
          random_(seed),
          deadline_(deadline),
          listener_(listener) {}

    Failure run() && {
        // Starting afresh gets out of dead ends, and is the quickest way down from a large input.
        while (improvise(few_attempts)) {
        }
        do {
            while (edit_once_over()) {
            }
        } while (improvise(many_attempts));
        return std::move(best_);
    }

private:
    static constexpr std::size_t few_attempts = 40;
    static constexpr std::size_t many_attempts = 240;

    const Choices& choices() const { return best_.specimen.choices; }
    bool has_time() const { return Clock::now() < deadline_; }

    bool edit_once_over() {
        const std::string before = best_.specimen.input;
        // The sizes come first, and lowering them removes the most.
        constexpr std::size_t header = 4;
        for (std::size_t at = 0; at < header; ++at) lower(at);
        for (std::size_t list = 0; has_time() && list < lists_in(choices()).size(); ++list)
            drop_items(list);
        zero_blocks();
        for (std::size_t at = header; has_time() && at < choices().size(); ++at) lower(at);
        return has_time() && best_.specimen.input != before;
    }

    // Adopts the first of `count` drafts that is an improvement.
    bool try_drafts(std::size_t count, const std::function<Draft(std::size_t)>& draft,
                    bool must_be_shorter = false) {
        if (!has_time()) return false;
        std::optional<Failure> better;
        {
            Lookahead<std::optional<Failure>> attempts(
                count, examiner_.threads(),
                [&](std::size_t i, const std::stop_token& stop) -> std::optional<Failure> {
                    Specimen specimen = space_.realize(draft(i));
                    if (!is_simpler(specimen, best_.specimen) ||
                        (must_be_shorter && specimen.complexity >= best_.specimen.complexity))
                        return std::nullopt;
                    if (specimen.input == best_.specimen.input)
                        return Failure{std::move(specimen), best_.test, best_.trial};
                    return examiner_.examine(space_, std::move(specimen), stop);
                });
            for (std::size_t i = 0; i < count && !better && attempts.wait_until(i, deadline_);
                 ++i) {
                better = attempts.take(i);
                if (better &&
                    !fails_alike(better->trial.result.verdict, best_.trial.result.verdict))
                    better.reset();
            }
        }
        if (!better) return false;
        best_ = std::move(*better);
        const auto tokens = static_cast<long long>(best_.specimen.complexity.tokens);
        listener_(Progress{
            text("shrinking, tokens left: {0}", "упрощение, осталось значений: {0}", tokens)});
        return true;
    }

    bool try_values(std::size_t at, const std::vector<long long>& values) {
        return try_drafts(values.size(), [&](std::size_t i) {
            Draft draft{choices()};
            draft.choices[at].value = values[i];
            return draft;
        });
    }

    // The smallest values, and then a binary search as if all above some value failed.
    void lower(std::size_t at) {
        const auto value = [&] { return at < choices().size() ? choices()[at].value : 0; };
        constexpr long long tried_in_turn = 4;
        std::vector<long long> smallest;
        for (long long small = 0; small < std::min(value(), tried_in_turn); ++small)
            smallest.push_back(small);
        if (smallest.empty() || try_values(at, smallest)) return;
        for (long long passes = tried_in_turn - 1; passes + 1 < value() && has_time();) {
            const long long middle = passes + (value() - passes) / 2;
            // Its neighbour too: many failures need a certain parity.
            if (!try_values(at, {middle, middle - 1})) passes = middle;
        }
    }

    // The choices that may hold a list's length: the very first ones, and those just before it.
    std::vector<std::size_t> counters_for(const List& list, std::size_t first_dropped,
                                          long long dropped) const {
        std::set<std::size_t> places{0, 1, 2, list[0] - 1, list[0] - 2};
        std::erase_if(places, [&](std::size_t at) {
            return at >= list[first_dropped] || choices()[at].value < dropped;
        });
        return {places.rbegin(), places.rend()};
    }

    bool try_dropping(const List& list, std::size_t first, std::size_t count) {
        const std::vector<std::size_t> counters = counters_for(list, first, count);
        return try_drafts(counters.size() + 1, [&](std::size_t i) {
            Draft draft{choices()};
            draft.choices.erase(draft.choices.begin() + list[first],
                                draft.choices.begin() + list[first + count]);
            if (i < counters.size()) draft.choices[counters[i]].value -= count;
            return draft;
        });
    }

    void drop_items(std::size_t which) {
        std::vector<List> lists = lists_in(choices());
        for (std::size_t count = lists[which].size() / 2; count > 0; count /= 2) {
            // From the end, so that a drop moves nothing that is yet to be tried.
            for (std::size_t end = lists[which].size() - 1; end >= count && has_time();
                 end -= count) {
                if (end >= lists[which].size() || !try_dropping(lists[which], end - count, count))
                    continue;
                lists = lists_in(choices());
                if (which >= lists.size()) return;
            }
        }
    }

    void zero_blocks() {
        for (std::size_t size = choices().size() / 2; size >= 4 && has_time(); size /= 2) {
            for (std::size_t end = choices().size();
                 end >= size && end <= choices().size() && has_time(); end -= size) {
                const auto is_positive = [](const kit::Choice& choice) { return choice.value > 0; };
                if (std::none_of(choices().begin() + end - size, choices().begin() + end,
                                 is_positive))
                    continue;
                try_drafts(1, [&](std::size_t) {
                    Draft draft{choices()};
                    for (std::size_t at = end - size; at < end; ++at)
                        draft.choices[at].value = std::min(draft.choices[at].value, 0LL);
                    return draft;
                });
            }
        }
    }

    // Keeps the first few choices, lowers the next, and lets chance make the rest.
    Draft variation(std::uint64_t seed) const {
        kit::Random random(seed);
        Draft draft{
            {},
            seed,
            static_cast<int>(random.between(0, random.chance(70) ? 50 : kit::Random::full_scale))};
        if (choices().empty() || random.chance(30)) return draft;
        constexpr long long leading = 5;
        const std::size_t at =
            random.between(0, std::min<long long>(leading, choices().size() - 1));
        draft.choices.assign(choices().begin(), choices().begin() + at + 1);
        long long& value = draft.choices.back().value;
        value =
            random.chance(50) ? value - 1 - random.between(0, value / 4) : random.between(0, value);
        return draft;
    }

    bool improvise(std::size_t attempts) {
        const std::uint64_t first_seed = random_.between(1, 1LL << 62);
        return space_.improvises &&
               try_drafts(
                   attempts, [&](std::size_t i) { return variation(first_seed + i); }, true);
    }

    Examiner& examiner_;
    const Space& space_;
    Failure best_;
    kit::Random random_;
    Clock::time_point deadline_;
    const Listener& listener_;
};

}  // namespace

Failure shrink(Examiner& examiner, const Space& space, Failure failure, std::uint64_t seed,
               Clock::time_point deadline, const Listener& listener) {
    return Shrinker(examiner, space, std::move(failure), seed, deadline, listener).run();
}

}  // namespace olymp::stress
