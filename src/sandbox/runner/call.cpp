#include "sandbox/runner/call.hpp"

#include <fcntl.h>
#include <sys/uio.h>

#include <algorithm>
#include <array>
#include <climits>

#include "sandbox/runner/kernel.hpp"

namespace olymp::sandbox {
namespace {

iovec remote(std::uint64_t address, std::size_t size) {
    return {reinterpret_cast<void*>(address), size};  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

std::optional<Call> Call::receive(const Fd& listener) {
    Call call(listener.get());
    if (::ioctl(listener.get(), SECCOMP_IOCTL_NOTIF_RECV, &call.notice_) != 0) return std::nullopt;
    return call;
}

bool Call::moved(ssize_t count, std::size_t wanted) {
    if (count == static_cast<ssize_t>(wanted)) return true;
    if (count < 0 && (errno == EPERM || errno == ENOSYS)) unreachable_ = true;
    errno = EFAULT;
    return false;
}

bool Call::read_at(std::uint64_t address, void* to, std::size_t size) {
    const iovec here{to, size};
    const iovec there = remote(address, size);
    return moved(::process_vm_readv(thread(), &here, 1, &there, 1, 0), size);
}

bool Call::read(int index, void* to, std::size_t size) {
    return read_at(argument(index), to, size);
}

bool Call::write(int index, std::string_view bytes) {
    const iovec here{const_cast<char*>(bytes.data()), bytes.size()};
    const iovec there = remote(argument(index), bytes.size());
    return moved(::process_vm_writev(thread(), &here, 1, &there, 1, 0), bytes.size());
}

std::optional<std::string> Call::path(int index) {
    std::array<char, 512> piece;  // aligned pieces never reach into a page that may be missing
    std::string text;
    while (text.size() < PATH_MAX) {
        const std::uint64_t address = argument(index) + text.size();
        const std::size_t size = piece.size() - address % piece.size();
        if (!read_at(address, piece.data(), size)) return std::nullopt;
        const std::string_view bytes(piece.data(), size);
        const std::size_t end = bytes.find('\0');
        text.append(bytes.substr(0, end));
        if (end != std::string_view::npos) return text;
    }
    errno = ENAMETOOLONG;
    return std::nullopt;
}

void Call::succeed_with(const Fd& file, bool close_on_exec) const {
    seccomp_notif_addfd addition{notice_.id, add_and_answer_flag, static_cast<unsigned>(file.get()),
                                 0, close_on_exec ? unsigned{O_CLOEXEC} : 0};
    if (::ioctl(listener_, SECCOMP_IOCTL_NOTIF_ADDFD, &addition) >= 0) return;
    addition.flags = 0;
    const int number = ::ioctl(listener_, SECCOMP_IOCTL_NOTIF_ADDFD, &addition);
    answer(number, number < 0 ? errno : 0, 0);
}

void Call::answer(long result, int error, unsigned flags) const {
    seccomp_notif_resp response{notice_.id, result, -error, flags};
    ::ioctl(listener_, SECCOMP_IOCTL_NOTIF_SEND, &response);  // fails only if the caller has gone
}

}  // namespace olymp::sandbox
