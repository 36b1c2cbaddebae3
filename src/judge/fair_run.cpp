#include "judge/fair_run.hpp"

namespace olymp {

Execution run_fairly(const Program& solution, Invocation invocation,
                     const std::function<Execution(const Invocation&)>& run_once) {
    // Runs that share caches and hyperthreads slow each other down, by up to about this much.
    constexpr double crowding = 1.5;
    const Duration limit = invocation.limits.cpu;
    {
        const auto sharing = solution.floor().share(invocation.stop);
        invocation.limits.cpu = scaled(limit, crowding);
        Execution run = run_once(invocation);
        if (run.cpu <= limit || run.ending <= sandbox::Ending::cpu_limit) return run;
    }
    const auto alone = solution.floor().take(invocation.limits.wall, invocation.stop);
    invocation.limits.cpu = limit;
    return run_once(invocation);
}

}  // namespace olymp
