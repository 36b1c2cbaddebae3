#include "sandbox/runner/view.hpp"

#include <algorithm>

#include "sandbox/runner/own_calls.hpp"
#include "sandbox/runner/processes.hpp"

namespace olymp::sandbox {
namespace {

constexpr int most_links = 40;

std::nullopt_t failed(int error) {
    errno = error;
    return std::nullopt;
}

bool lies_within_any(std::string_view path, const std::vector<std::string_view>& folders) {
    return std::ranges::any_of(
        folders, [path](std::string_view folder) { return lies_within(path, folder); });
}

bool leads_to_any(std::string_view folder, const std::vector<std::string_view>& paths) {
    return std::ranges::any_of(
        paths, [folder](std::string_view path) { return lies_within(path, folder); });
}

// A path that is being walked. The root is the empty string.
class Walk {
public:
    explicit Walk(std::string path) : rest_(std::move(path)) {}

    const std::string& reached() const { return reached_; }
    // After a final slash there is still a step to take, as for the kernel.
    bool is_over() const { return at_ > rest_.size(); }

    void step() {
        const std::size_t end = std::min(rest_.find('/', at_), rest_.size());
        const std::string_view name = std::string_view(rest_).substr(at_, end - at_);
        at_ = end + 1;
        if (name == "..") {
            step_back();
        } else if (!name.empty() && name != ".") {
            reached_.append("/").append(name);
        }
    }

    bool has_only_slashes_left() const {
        return rest_.find_first_not_of('/', at_) == std::string::npos;
    }

    void follow(const std::string& target) {
        rest_ = target + rest_.substr(at_ - 1);
        at_ = 0;
        if (target.starts_with('/')) reached_.clear();
        step_back();
    }

private:
    void step_back() {
        if (!reached_.empty()) reached_.resize(reached_.rfind('/'));
    }

    std::string reached_;
    std::string rest_;
    std::size_t at_ = 0;
};

// Makes a place that names one of the thread's descriptors a stream, if that is what it holds.
bool take_as_stream(Place& place) {
    Fd handle = open_path(place.path, O_PATH);
    const std::string own_name = descriptor_link(::getpid(), handle.get());
    const std::string target = link_target(own_name).value_or("");
    if (!target.starts_with("/memfd:") && !target.starts_with("pipe:")) return false;
    place = {Place::Kind::stream, own_name, true, std::move(handle)};
    return true;
}

}  // namespace

bool lies_within(std::string_view path, std::string_view folder) {
    return path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/');
}

View::View(const Job& job) : sees_itself_(job.request.sees_itself) {
    for (const std::string_view entry : job.view) {
        const auto sight = static_cast<Sight>(entry[0]);
        if (sight == Sight::passage) passages_.push_back(entry.substr(1));
        if (sight == Sight::readable) readable_.push_back(entry.substr(1));
        if (sight == Sight::writable) writable_.push_back(entry.substr(1));
    }
}

std::optional<Place> View::own_place_of(pid_t thread, std::string_view name) const {
    std::string path = folder_of(thread).append(name);
    if (name.empty() || name == "/exe" || lies_within(name, "/fd"))
        return Place{Place::Kind::passage, std::move(path)};
    if (sees_itself_ && (name == "/maps" || name == "/environ" || name == "/cmdline"))
        return Place{Place::Kind::detail, std::move(path)};
    return std::nullopt;
}

std::optional<Place> View::place_of(pid_t thread, const std::string& path) const {
    using enum Place::Kind;
    constexpr std::string_view itself = "/proc/self";
    if (lies_within(path, itself))
        return own_place_of(thread, std::string_view(path).substr(itself.size()));
    if (path == "/dev/null") return Place{stream, path};
    if (lies_within_any(path, writable_)) return Place{writable, path};
    if (lies_within_any(path, readable_)) return Place{readable, path};
    if (is_known_to_be_no_link(path) || leads_to_any(path, passages_))
        return Place{passage, path.empty() ? "/" : path};
    return std::nullopt;
}

bool View::is_known_to_be_no_link(std::string_view path) const {
    return leads_to_any(path, readable_) || leads_to_any(path, writable_);
}

// Where the place leads, if it is a link. Otherwise finds out what it is.
std::optional<std::string> View::link_at(Place& place) const {
    if (is_known_to_be_no_link(place.path)) return std::nullopt;
    std::optional<std::string> target = link_target(place.path);
    if (!target) place.exists = errno == EINVAL;
    if (target && lies_within(place.path, "/proc") && take_as_stream(place)) return std::nullopt;
    return target;
}

std::optional<Place> View::find(pid_t thread, int folder, std::string path,
                                bool follow_last) const {
    if (path.empty()) return failed(ENOENT);
    if (!path.starts_with('/')) {
        const auto start = link_target(folder == AT_FDCWD ? folder_of(thread) + "/cwd"
                                                          : descriptor_link(thread, folder));
        if (!start || !start->starts_with('/')) return failed(EBADF);
        path = *start + '/' + path;
    }
    Walk walk(std::move(path));
    for (int links = 0; links <= most_links;) {
        walk.step();
        std::optional<Place> place = place_of(thread, walk.reached());
        if (!place) return failed(ENOENT);
        if (walk.is_over() && !follow_last) return place;
        if (const auto target = link_at(*place)) {
            walk.follow(*target);
            ++links;
        } else if (walk.is_over() || (!place->exists && walk.has_only_slashes_left())) {
            return place;
        } else if (!place->exists || place->kind == Place::Kind::stream) {
            return failed(ENOENT);
        }
    }
    return failed(ELOOP);
}

}  // namespace olymp::sandbox
