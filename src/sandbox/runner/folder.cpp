#include "sandbox/runner/folder.hpp"

#include <algorithm>
#include <set>

#include "sandbox/runner/own_calls.hpp"

namespace olymp::sandbox {
namespace {

class Quota {
public:
    Quota(const View& view, const Limits& limits) : view_(view), limits_(limits) {}

    bool is_spent() const {
        return uncountable_ || entries_ > max_folder_entries || size_ > limits_.folder();
    }

    void add_folder(const std::string& folder, int depth = 0) {
        constexpr int deepest = 64;
        const auto add_entry = [&](const std::string& path) {
            if (is_spent()) return;
            const auto status = status_of(path, AT_SYMLINK_NOFOLLOW);
            if (!status) return note_failure();
            add(*status);
            if (S_ISDIR(status->st_mode)) add_folder(path, depth + 1);
        };
        if (depth > deepest) {
            uncountable_ = true;
        } else if (!for_each_entry(folder, add_entry)) {
            note_failure();
        }
    }

    void add_removed_and_open(const Process& process) {
        for_each_entry(process.folder + "/fd", [this](const std::string& link) {
            if (!is_removed(link_target(link).value_or(""))) return;
            if (const auto status = status_of(link);
                status && removed_.insert(status->st_ino).second)
                add(*status);
        });
    }

    // Without a descriptor its size cannot be learnt, so it counts as the largest allowed.
    void add_removed_and_mapped(const Process& process) {
        for_each_mapping(process, [this](ino_t inode, std::string_view name) {
            if (!is_spent() && is_removed(name) && removed_.insert(inode).second)
                size_ += limits_.output;
        });
    }

private:
    void add(const struct stat& status) {
        ++entries_;
        size_ += std::max<Bytes>(status.st_size, status.st_blocks * 512);
    }

    // An entry may have just been removed. One that hides from the count spends the quota.
    void note_failure() { uncountable_ = uncountable_ || errno == EACCES || errno == ENAMETOOLONG; }

    bool is_removed(std::string_view name) const {
        return name.ends_with(" (deleted)") &&
               std::ranges::any_of(view_.writable_folders(), [name](std::string_view folder) {
                   return lies_within(name, folder);
               });
    }

    const View& view_;
    const Limits& limits_;
    Bytes size_ = 0;
    int entries_ = 0;
    bool uncountable_ = false;
    std::set<ino_t> removed_;
};

}  // namespace

bool folders_overflow(const View& view, const std::vector<Process>& processes,
                      const Limits& limits) {
    if (view.writable_folders().empty()) return false;
    Quota quota(view, limits);
    for (const std::string_view folder : view.writable_folders())
        quota.add_folder(std::string(folder));
    for (const Process& process : processes) quota.add_removed_and_open(process);
    for (const Process& process : processes) quota.add_removed_and_mapped(process);
    return quota.is_spent();
}

}  // namespace olymp::sandbox
