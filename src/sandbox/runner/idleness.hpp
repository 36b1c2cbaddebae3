// Measures how long a run has really waited: not for a core, the disk, its runner or the work of
// its partner in a dialogue. It samples, so threads that come and go, and throttling, need no care.
#pragma once

#include <optional>
#include <vector>

#include "sandbox/runner/child.hpp"
#include "sandbox/runner/processes.hpp"

namespace olymp::sandbox {

class IdleMeter {
public:
    // Introduces the run to its partner's runner, if it has a partner.
    IdleMeter(const Job& job, const Family& family, const Child& child, const Fd& listener);

    // `cpu` is the run's total so far. A stop counts only if it may be the run's own doing.
    void look(Duration now, Duration cpu, const std::vector<pid_t>& processes, bool stop_is_idle);
    Duration total() const { return total_; }

private:
    bool is_idle(std::vector<pid_t> processes, bool stop_is_idle);
    void hear_from_partner();

    int line_;                       // to the partner's runner; -1 once there is no partner
    std::optional<Family> partner_;  // once it has started
    std::vector<Fd> partner_inboxes_;
    std::vector<int> inboxes_;  // where a runner finds what its run is waiting to have done
    Duration last_look_{};
    Duration last_cpu_{};
    Duration total_{};
};

}  // namespace olymp::sandbox
