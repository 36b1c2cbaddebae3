// A system call that the filter has referred to the runner; see seccomp_unotify(2).
#pragma once

#include <linux/seccomp.h>
#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/fd.hpp"

namespace olymp::sandbox {

// The calling thread waits until it is given one answer.
class Call {
public:
    // Nothing if the caller has been killed or interrupted meanwhile.
    static std::optional<Call> receive(const Fd& listener);

    long number() const { return notice_.data.nr; }
    pid_t thread() const { return notice_.pid; }
    std::uint64_t argument(int index) const { return notice_.data.args[index]; }
    // The kernel reads only the low half of an int argument.
    int int_argument(int index) const { return static_cast<int>(argument(index)); }

    // These use the memory that an argument points to, and leave the reason for a failure in errno.
    bool read(int index, void* to, std::size_t size);
    bool write(int index, std::string_view bytes);
    std::optional<std::string> path(int index);
    // Whether the kernel has forbidden that altogether.
    bool is_unreachable() const { return unreachable_; }

    // The kernel then reads the arguments anew, so a second thread may have changed them.
    void let_through() const { answer(0, 0, SECCOMP_USER_NOTIF_FLAG_CONTINUE); }
    void succeed(long result = 0) const { answer(result, 0, 0); }
    void fail(int error) const { answer(0, error, 0); }
    void succeed_with(const Fd& file, bool close_on_exec) const;

private:
    explicit Call(int listener) : listener_(listener) {}
    bool read_at(std::uint64_t address, void* to, std::size_t size);
    bool moved(ssize_t count, std::size_t wanted);
    void answer(long result, int error, unsigned flags) const;

    int listener_;
    seccomp_notif notice_{};
    bool unreachable_ = false;
};

}  // namespace olymp::sandbox
