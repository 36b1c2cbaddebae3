#pragma once

#include <vector>

#include "base/files.hpp"

namespace olymp {

// Whether `path` is a file or a folder that stays within `boundary`, which is canonical, and is
// reached without going round in a circle. What does not exist leads nowhere, so it does too.
bool is_safe_within(const fs::path& path, const fs::path& boundary);

// While one lives, whatever its thread opens or lists through base/files.hpp seems empty unless it
// is safe within the boundary, or is olymp's own. So code that reads a stranger's folder needs no
// checks of its own; whoever confines it asks afterwards what it missed.
class Confinement {
public:
    // An empty boundary confines nothing.
    explicit Confinement(fs::path boundary);
    Confinement(const Confinement&) = delete;
    Confinement& operator=(const Confinement&) = delete;
    ~Confinement();

    const std::vector<fs::path>& withheld() const { return withheld_; }

    static bool withholds(const fs::path& path);

private:
    fs::path boundary_;
    std::vector<fs::path> withheld_;
    Confinement* outer_;
};

// By their names alone.
bool is_under(const fs::path& path, const fs::path& folder);

}  // namespace olymp
