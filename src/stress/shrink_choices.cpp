#include <algorithm>
#include <map>
#include <set>

#include "stress/shrink.hpp"

namespace olymp::stress {
namespace {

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

class ChoiceShrinker {
public:
    ChoiceShrinker(Descent& descent, const Space& space, std::uint64_t seed)
        : descent_(descent), space_(space), random_(seed) {}

    void run() && {
        // Starting afresh gets out of dead ends, and is the quickest way down from a large input.
        while (improvise(few_attempts)) {
        }
        do {
            descent_.renew_patience();
            while (edit_once_over()) {
            }
        } while (descent_.is_worth_a_gamble() && improvise(many_attempts));
    }

private:
    static constexpr std::size_t few_attempts = 40;
    static constexpr std::size_t many_attempts = 2000;

    const Choices& choices() const { return descent_.best().specimen.choices; }
    bool has_time() const { return descent_.is_worth_going_on(); }

    bool edit_once_over() {
        const std::string before = descent_.best().specimen.input;
        // The sizes come first, and lowering them removes the most.
        constexpr std::size_t header = 4;
        for (std::size_t at = 0; at < header; ++at) lower(at);
        for (std::size_t list = 0; has_time() && list < lists_in(choices()).size(); ++list)
            drop_items(list);
        zero_blocks();
        for (std::size_t at = header; has_time() && at < choices().size(); ++at) lower(at);
        return has_time() && descent_.best().specimen.input != before;
    }

    bool try_drafts(std::size_t count, const std::function<Draft(std::size_t)>& draft) {
        return descent_.try_first_of(count, [&](std::size_t i) { return space_(draft(i)); });
    }

    void lower(std::size_t at) {
        descent_.lower([&] { return at < choices().size() ? choices()[at].value : 0; },
                       [&](const std::vector<long long>& values) {
                           return try_drafts(values.size(), [&](std::size_t i) {
                               Draft draft{choices()};
                               draft.choices[at].value = values[i];
                               return draft;
                           });
                       });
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
        return descent_.gamble(attempts,
                               [&](std::size_t i) { return space_(variation(first_seed + i)); });
    }

    Descent& descent_;
    const Space& space_;
    kit::Random random_;
};

}  // namespace

void shrink_choices(Descent& descent, const Space& space, std::uint64_t seed) {
    ChoiceShrinker(descent, space, seed).run();
}

}  // namespace olymp::stress
