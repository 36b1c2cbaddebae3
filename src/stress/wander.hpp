// Inputs for a problem of which only samples and a validator are known. It edits the valid inputs
// that it has, and learns from the validator which edits to make.
#pragma once

#include <array>

#include "stress/examiner.hpp"
#include "stress/habits.hpp"

namespace olymp::stress {

// What the validator has shown of samples that are built alike.
struct Family {
    std::vector<Node> samples;
    Limits limits;
    std::vector<Habit> habits;
    std::map<Role, int> ease;  // the chance in a hundred that new values in that role are valid
};

// Whether an input is valid. If the answer to that question is known, the input need not be made.
using Ask =
    std::function<bool(const std::string& question, const std::function<std::string()>& input)>;

// Asks the validator the same questions every time, some hundreds at most. Precondition: the
// samples are valid.
std::vector<Family> study(std::vector<std::string> samples, const Ask& ask);

class Wanderer {
public:
    Wanderer(Family family, std::uint64_t seed);

    // `scale` is as for kit::Random.
    Specimen propose(int scale);
    // Of the proposals since the last call, in order.
    void learn(const std::vector<Examination>& results);

private:
    enum Move { nudging, redrawing, resizing, afresh, moves };

    struct Proposal {
        std::shared_ptr<const Node> outline;
        Move move;
    };

    struct Tally {
        int tried = 0;
        int gained = 0;
    };

    Move choose_move();
    const Node& choose_parent();
    // With whether it keeps to the habits.
    std::pair<Node, bool> child_by(Move move, int scale);

    Family family_;
    kit::Random random_;
    // Inputs with a rare answer lead to others that chance would miss.
    std::map<std::size_t, std::vector<Node>> by_answer_;
    std::array<Tally, moves> tallies_{};
    std::vector<Proposal> proposals_;
    std::unordered_set<std::size_t> proposed_;
};

}  // namespace olymp::stress
