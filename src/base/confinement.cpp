#include "base/confinement.hpp"

#include <utility>

namespace olymp {
namespace {

thread_local Confinement* innermost_confinement = nullptr;

bool leads_back(const fs::path& path, const fs::path& target, const fs::path& boundary) {
    for (fs::path above = path.parent_path(); is_under(above, boundary) && above.has_filename();
         above = above.parent_path()) {
        std::error_code absent;
        if (is_under(fs::canonical(above, absent), target)) return true;
    }
    return false;
}

}  // namespace

bool is_under(const fs::path& path, const fs::path& folder) {
    const std::string& whole = path.native();
    const std::string& start = folder.native();
    return !start.empty() && whole.starts_with(start) &&
           (whole.size() == start.size() || start.back() == '/' || whole[start.size()] == '/');
}

bool is_safe_within(const fs::path& path, const fs::path& boundary) {
    std::error_code absent;
    const fs::file_status status = fs::status(path, absent);
    if (absent) return true;
    const fs::path target = fs::canonical(path, absent);
    if (!is_under(target, boundary)) return false;
    if (!fs::is_directory(status)) return fs::is_regular_file(status);
    if (target.native() == path.native()) return true;
    return !leads_back((path / "").lexically_normal().parent_path(), target, boundary);
}

Confinement::Confinement(fs::path boundary)
    : boundary_(std::move(boundary)), outer_(std::exchange(innermost_confinement, this)) {}

Confinement::~Confinement() {
    innermost_confinement = outer_;
}

bool Confinement::withholds(const fs::path& path) {
    Confinement* const self = innermost_confinement;
    if (self == nullptr || self->boundary_.empty() || is_safe_within(path, self->boundary_) ||
        is_under(path.lexically_normal(), shared_folder().lexically_normal()))
        return false;
    self->withheld_.push_back(path);
    return true;
}

}  // namespace olymp
