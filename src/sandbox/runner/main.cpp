// The runner: a tiny process that olymp keeps, one for each concurrent run.
//
//     olymp --socket--> runner --vfork, confine, exec--> program
//
// It is a separate executable because Linux charges a child with its parent's peak memory. It is
// in a process group of its own, so it survives whatever kills olymp for long enough to see the
// socket close and kill the program.
#include <fcntl.h>

#include <cstdio>
#include <cstring>
#include <optional>
#include <string_view>

#include "sandbox/packet.hpp"
#include "sandbox/runner/watch.hpp"

namespace olymp::sandbox {
namespace {

Fd take_last(std::vector<Fd>& descriptors) {
    Fd last = std::move(descriptors.back());
    descriptors.pop_back();
    return last;
}

// Nothing, once olymp has gone. The job's strings last until the next call.
std::optional<Job> receive_job(bool confining) {
    static std::array<char, max_packet> packet;
    Job job;
    ssize_t size = 0;
    do {  // passes over cancellations
        size = receive_packet(control_fd, packet, job.files);
        if (size <= 0) return std::nullopt;
    } while (static_cast<std::size_t>(size) < sizeof(Request));

    std::memcpy(&job.request, packet.data(), sizeof(Request));
    const Request& request = job.request;
    if (job.files.size() != request.file_count + request.has_partner + confining)
        throw std::runtime_error("some descriptors did not arrive");
    if (confining) job.ruleset = take_last(job.files);
    if (request.has_partner) job.partner = take_last(job.files);

    char* string = packet.data() + sizeof(Request);
    job.folder = string;
    while ((string += std::strlen(string) + 1) < packet.data() + size) {
        if (job.arguments.size() < request.argument_count) {
            job.arguments.push_back(string);
        } else {
            (job.view.size() < request.view_size ? job.view : job.environment).push_back(string);
        }
    }
    job.arguments.push_back(nullptr);
    job.environment.push_back(nullptr);
    return job;
}

void serve(bool confining) {
    checked(::fcntl(control_fd, F_SETFD, FD_CLOEXEC), "control socket");
    const Fd listener = confine_runner(confining);
    while (const std::optional<Job> job = receive_job(confining)) {
        const Child child = start(*job);
        Watched watched = child.pid > 0 ? watch(*job, child, listener) : Watched{};
        watched.reply.start_error = child.start_error;
        send_packet(control_fd, std::string(bytes_of(watched.reply)) + watched.errors);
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
