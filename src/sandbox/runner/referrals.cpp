#include "sandbox/runner/referrals.hpp"

#include <algorithm>

#include "sandbox/packet.hpp"
#include "sandbox/runner/kernel.hpp"
#include "sandbox/runner/own_calls.hpp"

namespace olymp::sandbox {
namespace {

// A parent that ignores SIGCHLD has its children vanish, and their CPU time with them. And a
// handler that does not restart calls would make referred ones fail, as when a shell forks.
void amend_child_handler(Call& call) {
    struct {
        sighandler_t handler;
        unsigned long flags;
    } action{};  // how the kernel's struct sigaction starts
    if (call.read(1, &action, sizeof action)) {
        if (action.handler == SIG_IGN) action.handler = SIG_DFL;
        action.flags = (action.flags & ~static_cast<unsigned long>(SA_NOCLDWAIT)) | SA_RESTART;
        if (call.write(1, bytes_of(action))) return call.let_through();
    }
    call.fail(EFAULT);
}

}  // namespace

bool Referrals::may_have_stopped_itself() const {
    return !job_.ruleset || std::ranges::any_of(stopping_signals, [this](int signal) {
        return own_signals_[signal];
    });
}

// Only compilers and the jury's programs have a folder, and neither runs a pupil's code.
Trust Referrals::trust() const {
    if (is_alone_ || !view_.writable_folders().empty()) return Trust::full;
    return job_.request.role == Role::program ? Trust::none : Trust::processes;
}

void Referrals::answer_limit_change(const Call& call, int resource) {
    if (resource == RLIMIT_CPU) own_signals_.set(SIGKILL);
    // Many solutions ask for an unlimited stack, and must not fail only because the host says no.
    if (resource == RLIMIT_STACK && hard_limit(RLIMIT_STACK) != RLIM_INFINITY)
        return call.succeed();
    call.let_through();
}

void Referrals::answer(Call& call) {
    switch (call.number()) {
#ifdef SYS_fork
        case SYS_fork:
        case SYS_vfork:
#endif
        case SYS_clone:
            is_alone_ = false;
            break;
#ifdef SYS_pipe
        case SYS_pipe:
#endif
        case SYS_pipe2:
            memory_.note_pipe();
            break;
        case SYS_socketpair:
            memory_.note_socket_pair();
            break;
        case SYS_epoll_ctl:
            memory_.note_epoll_watch();
            break;
        case SYS_mmap:
            if (!memory_.admit_mapping(call.thread(), call.argument(1), call.int_argument(2),
                                       call.int_argument(3)))
                return call.fail(ENOMEM);
            break;
        case SYS_sendfile:
            // Each byte sent to a buffer could pin a whole page. Callers then fall back on write.
            if (memory_.has_made_buffers()) return call.fail(EINVAL);
            break;
        case SYS_tgkill:
            own_signals_.set(call.int_argument(2));
            break;
        case SYS_setrlimit:
            return answer_limit_change(call, call.int_argument(0));
        case SYS_prlimit64:
            return answer_limit_change(call, call.int_argument(1));
        case SYS_rt_sigaction:
            return amend_child_handler(call);
        default:
            return answer_lookup(call, view_, trust());
    }
    call.let_through();
}

}  // namespace olymp::sandbox
