// The way down from a failure to simpler inputs that fail alike. Unless time runs out, it depends
// only on the candidates and their order.
#pragma once

#include "stress/examiner.hpp"

namespace olymp::stress {

class Descent {
public:
    using Candidate = std::function<std::optional<Specimen>(std::size_t)>;
    // Asked of each simpler failure before it becomes the best.
    using Adopt = std::function<bool(const Failure&)>;

    // `patience` is how long an effort that may well be in vain goes on.
    Descent(Examiner& examiner, Failure failure, Clock::time_point deadline, Duration patience,
            Adopt adopt);

    const Failure& best() const { return best_; }
    std::size_t valid_candidates() const { return valid_candidates_; }

    // A small input is worth every step, and a large one only while it is getting much shorter.
    bool is_worth_going_on() const;
    void renew_patience();

    // Adopts the first that is an improvement.
    bool try_first_of(std::size_t count, const Candidate& candidate);
    // The same for guesses that are unlikely to fail: only shorter ones, and only while it is
    // patient.
    // The more there is to gain, the longer that is.
    bool gamble(std::size_t count, const Candidate& candidate);
    bool is_worth_a_gamble() const;

    // The smallest values, and then a binary search as if all above some value failed. `try_values`
    // adopts the first that it can, and so changes `value()`.
    void lower(const std::function<long long()>& value,
               const std::function<bool(const std::vector<long long>&)>& try_values);

private:
    // Whether a pupil could work through it by hand.
    bool is_small() const;
    bool is_patient(double factor) const;
    bool adopt_first(std::size_t count, const Candidate& candidate,
                     const std::function<bool()>& goes_on);

    Examiner& examiner_;
    Failure best_;
    Clock::time_point deadline_;
    Duration patience_;
    Adopt adopt_;
    std::size_t valid_candidates_ = 0;
    // Since the input last got much shorter.
    Clock::time_point gained_at_;
    Bytes gained_size_ = 0;
    double vain_effort_ = 0;  // in tries
};

}  // namespace olymp::stress
