// What the filters and the runner both need to know of the kernel.
#pragma once

#include <linux/seccomp.h>
#include <sys/ioctl.h>

#include <array>
#include <csignal>

namespace olymp::sandbox {

// A program gets these from outside, unless it has sent them to itself.
constexpr std::array ending_signals{SIGKILL, SIGTERM, SIGINT, SIGHUP};
constexpr std::array stopping_signals{SIGSTOP, SIGTSTP, SIGTTIN, SIGTTOU};

// Newer than some kernels and headers, as of the Linux version beside each.
constexpr unsigned add_and_answer_flag = 1U << 1;                    // 5.14
constexpr unsigned long wait_killable_flag = 1UL << 5;               // 5.19
constexpr unsigned long set_listener_flags = SECCOMP_IOW(4, __u64);  // 6.6
constexpr unsigned long wake_on_same_core = 1;

}  // namespace olymp::sandbox
