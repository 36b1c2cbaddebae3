// The runner: a tiny process that olymp keeps, one for each concurrent run.
//
//     olymp --socket--> runner --vfork, confine, exec--> program
//
// It is a separate executable because Linux charges a child with its parent's peak memory. It is
// in a process group of its own, so it survives whatever kills olymp for long enough to see the
// socket close and kill the program.
#include <fcntl.h>
#include <sys/socket.h>

#include <cstdio>
#include <cstring>
#include <optional>
#include <string_view>

#include "sandbox/runner/watch.hpp"

namespace olymp::sandbox {
namespace {

std::vector<Fd> descriptors_in(msghdr& message) {
    std::vector<Fd> descriptors;
    if (const cmsghdr* header = CMSG_FIRSTHDR(&message)) {
        const auto* numbers = reinterpret_cast<const int*>(CMSG_DATA(header));
        const std::size_t count = (header->cmsg_len - CMSG_LEN(0)) / sizeof(int);
        for (std::size_t i = 0; i < count; ++i) descriptors.emplace_back(numbers[i]);
    }
    return descriptors;
}

// Nothing, once olymp has gone. The job's strings last until the next call.
std::optional<Job> receive_job() {
    static std::array<char, max_packet> packet;
    alignas(cmsghdr) std::array<char, CMSG_SPACE((max_files + 1) * sizeof(int))> control;
    iovec buffer{packet.data(), packet.size()};
    msghdr message{};
    ssize_t size = 0;
    do {  // passes over cancellations
        message = {nullptr, 0, &buffer, 1, control.data(), control.size(), 0};
        size = ::recvmsg(control_fd, &message, MSG_CMSG_CLOEXEC);
        if (size <= 0) return std::nullopt;
    } while (static_cast<std::size_t>(size) < sizeof(Request));

    Job job;
    std::memcpy(&job.request, packet.data(), sizeof(Request));
    job.files = descriptors_in(message);
    if (job.files.size() > job.request.file_count) {
        job.ruleset = std::move(job.files.back());
        job.files.pop_back();
    }
    char* string = packet.data() + sizeof(Request);
    job.folder = string;
    while ((string += std::strlen(string) + 1) < packet.data() + size) {
        (job.arguments.size() < job.request.argument_count ? job.arguments : job.environment)
            .push_back(string);
    }
    job.arguments.push_back(nullptr);
    job.environment.push_back(nullptr);
    return job;
}

void send_reply(Reply reply, std::string errors) {
    std::array<iovec, 2> parts{{{&reply, sizeof reply}, {errors.data(), errors.size()}}};
    const msghdr message{nullptr, 0, parts.data(), parts.size(), nullptr, 0, 0};
    ::sendmsg(control_fd, &message, MSG_NOSIGNAL);
}

void serve(bool confining) {
    checked(::fcntl(control_fd, F_SETFD, FD_CLOEXEC), "control socket");
    confine_runner(confining);
    while (std::optional<Job> job = receive_job()) {
        if (confining && !job->ruleset) throw std::runtime_error("the ruleset did not arrive");
        const Child child = start(*job);
        Watched watched = child.pid > 0 ? watch(*job, child) : Watched{};
        send_reply({watched.usage, child.start_error}, std::move(watched.errors));
    }
}

}  // namespace
}  // namespace olymp::sandbox

int main(int argc, char** argv) {
    try {
        olymp::sandbox::serve(argc < 2 || std::string_view(argv[1]) != "--unconfined");
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "olymp runner: %s\n", error.what());
        return 1;
    }
}
