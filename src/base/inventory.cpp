#include "base/inventory.hpp"

#include <fcntl.h>
#include <fmt/ranges.h>
#include <sys/stat.h>

#include <algorithm>

#include "base/digest.hpp"

namespace olymp {

Inventory::Stamp Inventory::Stamp::of(int folder, const std::string& name) {
    struct stat status {};
    if (::fstatat(folder, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) return {};
    if (S_ISDIR(status.st_mode)) return {status.st_mode};
    return {status.st_mode,
            status.st_size,
            {status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_ctim.tv_sec,
             status.st_ctim.tv_nsec}};
}

Inventory::Inventory(const fs::path& folder) : folder_(folder / "") {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder_)) {
        const std::string& path = entry.path().native();
        items_.push_back({path.substr(folder_.native().size()), Stamp::of(AT_FDCWD, path)});
    }
    std::ranges::sort(items_, {}, &Item::name);
}

std::vector<fs::path> Inventory::regular_files() const {
    std::vector<fs::path> files;
    for (const auto& [name, stamp] : items_) {
        if (S_ISREG(stamp.mode)) files.push_back(folder_ / name);
    }
    return files;
}

std::string Inventory::stamps() const {
    Digest digest;
    for (const auto& [name, stamp] : items_)
        digest.add(name).add(
            fmt::format("{} {} {}", stamp.mode, stamp.size, fmt::join(stamp.dates, " ")));
    return digest.hex();
}

std::string Inventory::contents() const {
    Digest digest;
    for (const auto& [name, stamp] : items_) {
        // Others' rights are no matter to the owner, and a copy may narrow them.
        digest.add(name).add(std::to_string(stamp.mode & (S_IFMT | S_IRWXU)));
        if (S_ISREG(stamp.mode)) digest.add_file(folder_ / name);
        if (S_ISLNK(stamp.mode)) digest.add(fs::read_symlink(folder_ / name).native());
    }
    return digest.hex();
}

bool Inventory::is_current(const Fd& open_folder) const {
    return std::ranges::all_of(items_, [&open_folder](const Item& item) {
        return Stamp::of(open_folder.get(), item.name) == item.stamp;
    });
}

}  // namespace olymp
