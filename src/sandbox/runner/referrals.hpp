// Answers the calls that the filter refers to the runner, and keeps what they tell of a run.
#pragma once

#include <bitset>
#include <csignal>

#include "sandbox/runner/lookups.hpp"
#include "sandbox/runner/memory.hpp"

namespace olymp::sandbox {

class Referrals {
public:
    Referrals(const Job& job, const View& view, MemoryMeter& memory)
        : job_(job), view_(view), memory_(memory) {}

    void answer(Call& call);

    bool has_brought_on_itself(int signal) const { return own_signals_[signal]; }
    bool may_have_stopped_itself() const;

private:
    Trust trust() const;
    void answer_limit_change(const Call& call, int resource);

    const Job& job_;
    const View& view_;
    MemoryMeter& memory_;
    bool is_alone_ = true;  // it has started no thread or process
    std::bitset<NSIG> own_signals_;
};

}  // namespace olymp::sandbox
