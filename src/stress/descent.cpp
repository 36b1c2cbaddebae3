#include "stress/descent.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "judge/lookahead.hpp"

namespace olymp::stress {
namespace {

bool fails_alike(const Failure& one, const Failure& other) {
    const auto kind = [](const Failure& failure) {
        const Verdict verdict = failure.trial.result.verdict;
        return verdict == Verdict::pe ? Verdict::wa : verdict;
    };
    return kind(one) == kind(other);
}

bool is_simpler(const Specimen& one, const Specimen& other) {
    if (one.input != other.input)
        return std::tie(one.complexity, one.input) < std::tie(other.complexity, other.input);
    // Simpler choices for the same input open the way to further edits.
    if (one.outline || one.choices.size() != other.choices.size())
        return !one.outline && one.choices.size() < other.choices.size();
    return std::ranges::lexicographical_compare(one.choices, other.choices, {}, &kit::Choice::value,
                                                &kit::Choice::value);
}

}  // namespace

Descent::Descent(Examiner& examiner, Failure failure, Clock::time_point deadline, Duration patience,
                 Adopt adopt)
    : examiner_(examiner),
      best_(std::move(failure)),
      deadline_(deadline),
      patience_(patience),
      adopt_(std::move(adopt)) {
    renew_patience();
}

bool Descent::is_small() const {
    return best_.specimen.complexity.tokens <= 40 && best_.specimen.complexity.bytes <= 200;
}

bool Descent::is_worth_a_gamble() const {
    return best_.specimen.complexity.tokens <= 150 && best_.specimen.complexity.bytes <= 600;
}

bool Descent::is_patient(double factor) const {
    constexpr double fewest_tries = 12;  // however slow the programs are
    const Clock::time_point now = Clock::now();
    return now < deadline_ && (vain_effort_ < fewest_tries * std::min(factor, 2.0) ||
                               now < gained_at_ + scaled(patience_, factor));
}

bool Descent::is_worth_going_on() const {
    return is_small() ? Clock::now() < deadline_ : is_patient(1);
}

void Descent::renew_patience() {
    gained_at_ = Clock::now();
    gained_size_ = best_.specimen.complexity.bytes;
    vain_effort_ = 0;
}

bool Descent::adopt_first(std::size_t count, const Candidate& candidate,
                          const std::function<bool()>& goes_on) {
    if (!goes_on()) return false;
    std::optional<Failure> better;
    {
        Lookahead<std::optional<Examination>> attempts(
            count, examiner_.threads(),
            [&](std::size_t i, const std::stop_token& stop) -> std::optional<Examination> {
                std::optional<Specimen> specimen = candidate(i);
                if (!specimen || !is_simpler(*specimen, best_.specimen)) return std::nullopt;
                if (specimen->input != best_.specimen.input)
                    return examiner_.examine(std::move(*specimen), stop);
                return Examination{
                    .is_valid = true,
                    .failure = Failure{std::move(*specimen), best_.test, best_.trial}};
            });
        for (std::size_t i = 0;
             i < count && !better && goes_on() && attempts.wait_until(i, deadline_); ++i) {
            std::optional<Examination> attempt = attempts.take(i);
            // One that was no simpler cost only its making.
            vain_effort_ += attempt ? 1 : 0.25;
            if (!attempt) continue;
            valid_candidates_ += attempt->is_valid ? 1 : 0;
            if (attempt->failure && fails_alike(*attempt->failure, best_) &&
                adopt_(*attempt->failure))
                better = std::move(attempt->failure);
        }
    }
    if (!better) return false;
    best_ = std::move(*better);
    if (best_.specimen.complexity.bytes * 10 <= gained_size_ * 9) renew_patience();
    return true;
}

bool Descent::try_first_of(std::size_t count, const Candidate& candidate) {
    return adopt_first(count, candidate, [this] { return is_worth_going_on(); });
}

bool Descent::gamble(std::size_t count, const Candidate& candidate) {
    renew_patience();
    const auto shorter = [&](std::size_t i) {
        std::optional<Specimen> specimen = candidate(i);
        const Complexity& best = best_.specimen.complexity;
        if (specimen && std::tie(specimen->complexity.tokens, specimen->complexity.bytes) >=
                            std::tie(best.tokens, best.bytes))
            specimen.reset();
        return specimen;
    };
    const auto tokens = static_cast<double>(best_.specimen.complexity.tokens);
    const double factor = is_worth_a_gamble() ? std::clamp(tokens / 4 - 1, 0.25, 4.0) : 1;
    return adopt_first(count, shorter, [&] { return is_patient(factor); });
}

void Descent::lower(const std::function<long long()>& value,
                    const std::function<bool(const std::vector<long long>&)>& try_values) {
    constexpr long long tried_in_turn = 4;
    std::vector<long long> smallest;
    for (long long small = 0; small < std::min(value(), tried_in_turn); ++small)
        smallest.push_back(small);
    if (smallest.empty() || try_values(smallest)) return;
    // The last digits of a long number tell a pupil nothing.
    const auto is_near_enough = [&value](long long passes) {
        return value() - passes <= 1 + (value() >> 13);
    };
    for (long long passes = tried_in_turn - 1; !is_near_enough(passes) && is_worth_going_on();) {
        const bool is_far = value() / 8 > passes;
        const long long middle = is_far ? std::llround(std::sqrt(1.0 * passes * value()))
                                        : std::midpoint(passes, value());
        // Its neighbour too: many failures need a certain parity.
        if (!try_values({middle, middle - 1})) passes = middle;
    }
}

}  // namespace olymp::stress
