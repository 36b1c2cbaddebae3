#include "sandbox/runner/memory.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <set>

#include "sandbox/runner/own_calls.hpp"

namespace olymp::sandbox {
namespace {

// About what the kernel spends on a mapping, or on a descriptor that epoll watches.
constexpr Bytes record_size = 256;
constexpr std::size_t shared_mappings_told_apart = 256;
constexpr Bytes beyond_any_machine = Bytes{1} << 47;

Bytes pipe_capacity() {
    return 16 * ::sysconf(_SC_PAGESIZE);
}

// The last write may overfill the buffer by half.
Bytes socket_capacity() {
    static const Bytes buffer =
        std::max<Bytes>(208 * kib, leading_number(start_of("/proc/sys/net/core/wmem_default")));
    return buffer + buffer / 2;
}

Bytes surplus(Bytes amount, Bytes over) {
    return amount - std::min(amount, over);
}

}  // namespace

bool MemoryMeter::admit_mapping(pid_t thread, Bytes size, int protection, int flags) {
    if (size >= beyond_any_machine) return false;
    const Process caller = inspect(thread);
    const Bytes growth = (flags & MAP_FIXED) != 0 ? 0 : size;

    if (request_.limits.address_space != 0 &&
        caller.address_space + growth > request_.limits.address_space)
        return false;
    address_space_ = std::max(address_space_, caller.address_space + growth);
    data_space_ =
        std::max(data_space_, caller.data_space + ((protection & PROT_WRITE) != 0 ? size : 0));
    if ((flags & MAP_SHARED) == 0 || (flags & MAP_ANONYMOUS) == 0) return true;

    ++made_.shared_mappings;
    largest_shared_.insert(std::ranges::upper_bound(largest_shared_, size, std::greater()), size);
    if (largest_shared_.size() > shared_mappings_told_apart) largest_shared_.pop_back();
    // A verdict must not depend on whether a look falls within the life of the mapping.
    look(inspect(family_.members()), 1);
    return true;
}

void MemoryMeter::count_mappings(const std::vector<Process>& processes) {
    mappings_ = 0;
    for (const Process& process : processes)
        for_each_mapping(process, [this](ino_t, std::string_view) { ++mappings_; });
}

void MemoryMeter::look(const std::vector<Process>& processes, std::size_t coming_shared_mappings) {
    // Nearly every run fits even if it still holds all that it has ever made.
    if (total(processes, made_) <= request_.limits.memory) return;
    Objects held = still_held(processes);
    held.shared_mappings += coming_shared_mappings;
    if (const Bytes used = total(processes, held); used > request_.limits.memory)
        excess_ = std::max(excess_, used);
}

MemoryMeter::Objects MemoryMeter::still_held(const std::vector<Process>& processes) const {
    std::set<ino_t> shared;
    Objects held;
    for (const Process& process : processes) {
        if (made_.shared_mappings > 0) {
            for_each_mapping(process, [&](ino_t inode, std::string_view name) {
                if (!name.starts_with("/dev/zero") || shared.contains(inode)) return;
                ++held.shared_mappings;
                if (shared.size() < shared_mappings_told_apart) shared.insert(inode);
            });
        }
        for_each_entry(process.folder + "/fd", [&held](const std::string& link) {
            const std::string target = link_target(link).value_or("");
            held.pipes += target.starts_with("pipe:");
            held.sockets += target.starts_with("socket:");
        });
    }
    return {std::min(held.shared_mappings, made_.shared_mappings),
            std::min(held.pipes, made_.pipes), std::min(held.sockets, made_.sockets)};
}

// Shared memory keeps its pages even when no process shows them, and /proc does not say how many.
// So it counts in full, and those that remain are taken to be the largest.
Bytes MemoryMeter::size_of_shared(std::size_t count) const {
    Bytes size = 0;
    for (std::size_t i = 0; i < std::min(count, largest_shared_.size()); ++i)
        size += largest_shared_[i];
    if (count > largest_shared_.size())
        size += (count - largest_shared_.size()) * largest_shared_.back();
    return size;
}

Bytes MemoryMeter::total(const std::vector<Process>& processes, const Objects& objects) const {
    Bytes own = 0;
    Bytes shown_shared = 0;
    Bytes in_kernel = (mappings_ + epoll_watches_) * record_size + objects.pipes * pipe_capacity();
    if (objects.sockets > 0) in_kernel += objects.sockets * socket_capacity();
    for (const Process& process : processes) {
        own =
            request_.role == Role::compiler ? std::max(own, process.memory) : own + process.memory;
        shown_shared += process.shared;
        in_kernel += process.page_tables;
    }
    // What any program needs of the kernel does not come out of the problem's limit.
    const Bytes allowance = mib + request_.limits.memory / 100;
    return own + surplus(size_of_shared(objects.shared_mappings), shown_shared) +
           surplus(in_kernel, allowance);
}

}  // namespace olymp::sandbox
