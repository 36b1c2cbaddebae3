#include "sandbox/runner/idleness.hpp"

#include <poll.h>

#include <algorithm>

#include "sandbox/packet.hpp"
#include "sandbox/runner/own_calls.hpp"

namespace olymp::sandbox {
namespace {

// A longer gap between looks means that the runner, or the machine, was stopped.
constexpr Duration longest_gap = std::chrono::milliseconds(200);

// These calls look like a wait for the disk, but last as long as the program likes.
bool is_in_voluntary_wait(const std::string& thread) {
    const std::string call = start_of(thread + "/syscall");
    if (call.empty()) return false;
    const long long number = leading_number(call);
#ifdef SYS_vfork
    if (number == SYS_vfork) return true;
#endif
    return number == SYS_clone || number == SYS_membarrier;
}

bool is_asleep(const std::string& thread, bool stop_is_idle) {
    const std::string stat = start_of(thread + "/stat");
    const std::string_view state =
        after_words(std::string_view(stat).substr(stat.rfind(')') + 1), 0).substr(0, 1);
    if (state == "D") return is_in_voluntary_wait(thread);
    if (state == "T") return stop_is_idle;
    return state == "S" || state == "Z";
}

bool is_asleep(pid_t process, bool stop_is_idle) {
    bool asleep = true;
    const bool exists = for_each_entry(
        folder_of(process) + "/task",
        [&](const std::string& thread) { asleep = asleep && is_asleep(thread, stop_is_idle); });
    return exists && asleep;
}

Duration cpu_time_of(const std::vector<pid_t>& processes) {
    Duration total{};
    for (const pid_t process : processes) total += cpu_time(process);
    return total;
}

// A listener is readable while a call waits to be taken, and writable until it is answered.
bool has_work(int inbox) {
    pollfd state{inbox, POLLIN | POLLOUT, 0};
    return ::poll(&state, 1, 0) > 0 && (state.revents & (POLLIN | POLLOUT)) != 0;
}

}  // namespace

IdleMeter::IdleMeter(const Job& job, const Family& family, const Child& child, const Fd& listener)
    : line_(job.partner.get()), inboxes_{child.errors.get()} {
    if (listener) inboxes_.push_back(listener.get());
    if (job.partner) send_packet(line_, bytes_of(family), inboxes_);
}

void IdleMeter::look(Duration now, Duration cpu, const std::vector<pid_t>& processes,
                     bool stop_is_idle) {
    const Duration gap = now - std::exchange(last_look_, now);
    // The threads of a run that has mostly been computing need no look.
    const bool computing = cpu - std::exchange(last_cpu_, cpu) > gap / 2;
    if (!computing && is_idle(processes, stop_is_idle)) total_ += std::min(gap, longest_gap);
}

void IdleMeter::hear_from_partner() {
    Family family;
    const ssize_t size = receive_packet(line_, {reinterpret_cast<char*>(&family), sizeof family},
                                        partner_inboxes_, MSG_DONTWAIT);
    if (size > 0) {
        partner_ = family;
    } else if (size == 0 || errno != EAGAIN) {
        line_ = -1;
        partner_inboxes_.clear();
    }
}

bool IdleMeter::is_idle(std::vector<pid_t> processes, bool stop_is_idle) {
    if (line_ >= 0) hear_from_partner();
    if (line_ >= 0) {
        // Before the partner starts, and from its end until olymp hangs up, olymp is the one late.
        if (!partner_) return false;
        const std::vector<pid_t> others = partner_->members();
        processes.insert(processes.end(), others.begin(), others.end());
    }
    // Threads that hand work to each other can each be caught asleep, but not without using time.
    const Duration before = cpu_time_of(processes);
    return std::ranges::none_of(partner_inboxes_, has_work, &Fd::get) &&
           std::ranges::all_of(
               processes,
               [stop_is_idle](pid_t process) { return is_asleep(process, stop_is_idle); }) &&
           std::ranges::none_of(inboxes_, has_work) && cpu_time_of(processes) == before;
}

}  // namespace olymp::sandbox
