// Counts a run's memory, including what the kernel holds for it outside its resident set.
#pragma once

#include <vector>

#include "sandbox/protocol.hpp"
#include "sandbox/runner/processes.hpp"

namespace olymp::sandbox {

class MemoryMeter {
public:
    MemoryMeter(const Request& request, const Family& family)
        : request_(request), family_(family) {}

    // Each of these comes before the call that it stands for.
    void note_pipe() { ++made_.pipes; }
    void note_socket_pair() { made_.sockets += 2; }
    void note_epoll_watch() { ++epoll_watches_; }
    // False if the run's own limit on address space refuses it.
    bool admit_mapping(pid_t thread, Bytes size, int protection, int flags);

    bool has_made_buffers() const { return made_.pipes + made_.sockets > 0; }

    // Too slow for every look.
    void count_mappings(const std::vector<Process>& processes);
    void look(const std::vector<Process>& processes, std::size_t coming_shared_mappings = 0);

    // The most that any look has found, if that was too much; otherwise 0.
    Bytes excess() const { return excess_; }
    // The most that it has asked for, as far as the filter tells.
    Bytes address_space() const { return address_space_; }
    Bytes data_space() const { return data_space_; }

private:
    struct Objects {
        std::size_t shared_mappings = 0;
        std::size_t pipes = 0;
        std::size_t sockets = 0;
    };

    Objects still_held(const std::vector<Process>& processes) const;
    Bytes total(const std::vector<Process>& processes, const Objects& objects) const;
    Bytes size_of_shared(std::size_t count) const;

    const Request& request_;
    Family family_;
    Objects made_;
    std::vector<Bytes> largest_shared_;  // in descending order
    std::size_t mappings_ = 0;
    std::size_t epoll_watches_ = 0;
    Bytes excess_ = 0;
    Bytes address_space_ = 0;
    Bytes data_space_ = 0;
};

}  // namespace olymp::sandbox
