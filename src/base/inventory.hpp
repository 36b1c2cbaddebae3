#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace olymp {

// Everything under a folder at one moment, for telling later whether it has changed.
class Inventory {
public:
    Inventory() = default;
    explicit Inventory(const fs::path& folder);

    std::vector<fs::path> regular_files() const;

    // A hash of the names, modes, sizes and dates, which any write changes. It reads no file.
    std::string stamps() const;
    // A hash of the names, modes and bytes, which a faithful copy shares.
    std::string contents() const;
    // Whether all that is listed still has its stamp, at a system call each.
    bool is_current(const Fd& open_folder) const;

private:
    struct Stamp {
        std::int64_t mode = 0;  // none if the file is missing
        std::int64_t size = 0;
        std::array<std::int64_t, 4> dates{};

        static Stamp of(int folder, const std::string& name);
        bool operator==(const Stamp&) const = default;
    };

    struct Item {
        std::string name;
        Stamp stamp;
    };

    fs::path folder_;
    std::vector<Item> items_;  // by name
};

}  // namespace olymp
