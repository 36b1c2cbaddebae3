#include "stress/wander.hpp"

#include <fmt/format.h>

#include <numeric>

#include "stress/edits.hpp"
#include "stress/guess.hpp"

namespace olymp::stress {
namespace {

constexpr int small_scale = 35;
constexpr Bytes largest_parent = 400;
constexpr Bytes largest_outlined = 16 * kib;

// Whether a list can lose or gain an item as the outline says.
bool bears_out(const Node& sample, std::size_t axis_number, const IsValid& is_valid) {
    for (int attempt = 0; attempt < 6; ++attempt) {
        Node edited = sample;
        const Axis axis = axes_of(edited)[axis_number];
        const long long place = attempt < 3 ? axis.size - 1 : attempt < 5 ? 0 : axis.size / 2;
        if (attempt == 0) add_items(axis, std::max(0LL, place), 1);
        if (attempt > 0 && axis.size < 1) return false;
        if (attempt > 0) drop_items(axis, place, 1);
        if (attempt == 2 || attempt >= 4) renumber(axis, 1);
        if (is_valid(text_of(edited))) return true;
    }
    return false;
}

// Each counter that the validator bears out speaks for it, and any other a little against.
double merit_of(const Guess& guess, const IsValid& is_valid) {
    Node sample = guess.at(0);
    const std::vector<Axis> axes = axes_of(sample);
    std::set<Role> tried;
    double merit = 0;
    for (std::size_t i = 0; i < axes.size(); ++i) {
        const bool is_free = axes[i].role == no_role;
        if (is_free && axes[i].scope->kind == Node::Kind::word) continue;
        if (tried.insert(axes[i].role).second)
            merit += !bears_out(sample, i, is_valid) ? -0.4 : is_free ? 0.5 : 1;
    }
    return merit;
}

// All but `neglected`. Returns whether they hold in the end.
bool keep_habits(const Family& family, Node& outline, kit::Random& random,
                 const Habit* neglected = nullptr) {
    // Restoring one may break another.
    for (int round = 0; round < 3; ++round) {
        bool changed = false;
        for (const Habit& habit : family.habits)
            changed =
                (&habit != neglected && restore(habit, outline, family.limits, random)) || changed;
        if (!changed) return true;
    }
    return false;
}

void forget_broken_habits(Family& family, const Node& valid, kit::Random& random) {
    std::erase_if(family.habits, [&](const Habit& habit) {
        Node copy = valid;
        return restore(habit, copy, family.limits, random);
    });
}

// A sample with new values in one role.
Node varied(const Family& family, Role role, kit::Random& random,
            const Habit* neglected = nullptr) {
    Node outline = family.samples[random.up_to(std::ssize(family.samples) - 1)];
    Editor editor(outline, family.limits, random.up_to(1LL << 62), small_scale);
    editor.redraw({role});
    editor.fit();
    keep_habits(family, outline, random, neglected);
    return outline;
}

// Most hold in a few samples by chance.
void test_habits(Family& family, const IsValid& is_valid, kit::Random& random) {
    constexpr int most_questions = 80;
    const std::vector<Habit> suspects = family.habits;
    int questions = 0;
    for (int round = 0; round < 3; ++round) {
        for (const Habit& suspect : suspects) {
            const auto habit = std::ranges::find_if(family.habits, [&suspect](const Habit& each) {
                return each.kind == suspect.kind && each.role == suspect.role &&
                       each.other == suspect.other;
            });
            for (int attempt = 0;
                 attempt < 10 && habit != family.habits.end() && questions < most_questions;
                 ++attempt) {
                const Node outline = varied(family, suspect.role, random, &*habit);
                if (Node copy = outline; !restore(suspect, copy, family.limits, random)) continue;
                ++questions;
                if (is_valid(text_of(outline))) forget_broken_habits(family, outline, random);
                break;
            }
        }
    }
}

// A size may be refused for another reason than its bound, so this is only a guide.
void find_longest(Family& family, const Ask& ask) {
    constexpr std::array sizes{3,   4,   5,    6,    8,    10,     12,     15,
                               18,  20,  25,   30,   40,   50,     100,    200,
                               300, 500, 1000, 2000, 5000, 10'000, 50'000, 100'000};
    std::set<Role> easy;
    for (const auto& [role, ease] : family.ease) {
        if (ease > 50) easy.insert(role);
    }
    Node first = family.samples[0];
    std::map<Role, long long> met;
    for (const Axis& axis : axes_of(first))
        met[axis.key()] = std::max({2LL, met[axis.key()], axis.size});
    for (const auto& [key, size_met] : met) {
        const auto takes = [&, key = key](int size, const std::set<Role>& redrawn) {
            return ask(fmt::format("{} stretched along {} to {}, {} redrawn", text_of(first), key,
                                   size, redrawn.size()),
                       [&] {
                           Node outline = first;
                           kit::Random random(size);
                           Editor editor(outline, family.limits, size, kit::Random::full_scale);
                           editor.stretch(key, size);
                           editor.redraw(redrawn);
                           editor.fit();
                           keep_habits(family, outline, random);
                           return text_of(outline);
                       });
        };
        const auto* const start = std::ranges::upper_bound(sizes, size_met);
        const auto* const refused = std::partition_point(
            start, sizes.end(), [&](int size) { return takes(size, {}) || takes(size, easy); });
        family.limits.longest[key] = refused == start ? size_met : refused[-1];
    }
}

Family family_of(const Guess& guess, const IsValid& is_valid) {
    Family family;
    for (const auto& [place, outline] : guess) family.samples.push_back(outline);
    family.limits = find_limits(family.samples, is_valid);
    family.habits = habits_of(family.samples, family.limits);
    kit::Random random(1);
    test_habits(family, is_valid, random);
    for (const auto& [role, limit] : family.limits.by_role) {
        int& ease = family.ease[role] = 10;
        for (int attempt = 0; attempt < 3; ++attempt)
            ease += is_valid(text_of(varied(family, role, random))) ? 30 : 0;
    }
    return family;
}

}  // namespace

std::vector<Family> study(std::vector<std::string> samples, const Ask& ask) {
    const IsValid is_valid = [&ask](const std::string& input) {
        return ask(input, [&input] { return input; });
    };
    constexpr std::size_t most_guesses = 6;
    constexpr std::size_t most_families = 2;
    // A long sample has fewer coincidences.
    std::stable_sort(
        samples.begin(), samples.end(),
        [](const std::string& one, const std::string& other) { return one.size() > other.size(); });
    std::vector<Family> families;
    while (!samples.empty() && families.size() < most_families) {
        std::vector<Guess> guesses = guess_outlines(samples, most_guesses);
        std::vector<double> merits(guesses.size());
        parallel_for(guesses.size(),
                     [&](std::size_t i) { merits[i] = merit_of(guesses[i], is_valid); });
        const Guess& best = guesses[std::ranges::max_element(merits) - merits.begin()];
        for (const auto& [place, outline] : best) samples[place].clear();
        std::erase(samples, "");
        find_longest(families.emplace_back(family_of(best, is_valid)), ask);
    }
    return families;
}

Wanderer::Wanderer(Family family, std::uint64_t seed) : family_(std::move(family)), random_(seed) {
    by_answer_[0] = family_.samples;
}

Wanderer::Move Wanderer::choose_move() {
    constexpr std::array<int, moves> worth{2, 2, 1, 5};
    std::array<long long, moves> weights{};
    for (int move = 0; move < moves; ++move)
        weights[move] =
            1000LL * worth[move] * (tallies_[move].gained + 2) / (tallies_[move].tried + 2) + 100;
    long long lot = random_.up_to(std::accumulate(weights.begin(), weights.end(), -1LL));
    int move = 0;
    while ((lot -= weights[move]) >= 0) ++move;
    return static_cast<Move>(move);
}

const Node& Wanderer::choose_parent() {
    const auto& alike =
        random_.chance(15)
            ? family_.samples
            : std::next(by_answer_.begin(), random_.up_to(std::ssize(by_answer_) - 1))->second;
    return alike[random_.up_to(std::ssize(alike) - 1)];
}

std::pair<Node, bool> Wanderer::child_by(Move move, int scale) {
    kit::Random random(random_.up_to(1LL << 62));
    Node outline = choose_parent();
    Editor editor(outline, family_.limits, random.up_to(1LL << 62), scale);
    for (long long nudges = move == nudging ? random.between(1, 3) : 0; nudges > 0; --nudges)
        editor.nudge();
    if (move == resizing || move == afresh) editor.resize(move == afresh ? 80 : 50);
    std::set<Role> roles;
    for (const auto& [role, ease] : family_.ease) {
        if (move != nudging && random.chance(move == afresh ? std::min(ease + 10, 95) : ease / 2))
            roles.insert(role);
    }
    editor.redraw(roles);
    editor.fit();
    // Now and then, in case it is no rule after all.
    const bool neglects = !family_.habits.empty() && random.chance(15);
    const bool is_sound = keep_habits(
        family_, outline, random,
        neglects ? &family_.habits[random.up_to(std::ssize(family_.habits) - 1)] : nullptr);
    return {std::move(outline), is_sound};
}

Specimen Wanderer::propose(int scale) {
    constexpr int tries = 20;
    for (int attempt = 1;; ++attempt) {
        const Move move = scale > 2 * small_scale && random_.chance(70) ? afresh : choose_move();
        auto [outline, is_sound] = child_by(move, scale);
        Specimen specimen(std::move(outline));
        const bool is_new = proposed_.insert(std::hash<std::string>()(specimen.input)).second;
        if (!(is_sound && is_new) && attempt < tries) continue;
        // An outline takes far more memory than its text.
        if (specimen.input.size() > largest_outlined) specimen.outline.reset();
        proposals_.push_back({specimen.outline, move});
        return specimen;
    }
}

void Wanderer::learn(const std::vector<Examination>& results) {
    constexpr std::size_t most_alike = 30;
    for (std::size_t i = 0; i < results.size(); ++i) {
        const auto& [outline, move] = proposals_[i];
        ++tallies_[move].tried;
        if (!results[i].is_valid) continue;
        ++tallies_[move].gained;
        if (results[i].size > largest_parent) continue;
        forget_broken_habits(family_, *outline, random_);
        std::vector<Node>& alike = by_answer_[results[i].answer_hash];
        if (alike.size() == most_alike) alike.erase(alike.begin());
        alike.push_back(*outline);
    }
    proposals_.clear();
}

}  // namespace olymp::stress
