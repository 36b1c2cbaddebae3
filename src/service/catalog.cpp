#include "service/catalog.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "problem/archive.hpp"

namespace olymp::service {
namespace {

std::string search_text_of(const Summary& problem) {
    return folded(fmt::format("{} {} {} {} {} {}", problem.id, problem.title.en, problem.title.ru,
                              problem.source, problem.origin.en, problem.origin.ru));
}

std::string topic_text_of(const Summary& problem) {
    std::string words;
    for (const Text& topic : problem.topics) words += " " + topic.en + " " + topic.ru;
    return folded(words);
}

// Pages put an id into a link's path as it is, and a browser encodes all but these by itself.
bool fits_in_links(const std::string& id) {
    const auto fits = [](unsigned char byte) {
        return byte >= ' ' && !contains("#?%\\", std::string(1, byte));
    };
    return !id.empty() && std::ranges::all_of(id, fits) && valid_utf8_length(id) == id.size() &&
           trimmed(id) == id;
}

void shelve(Shelf& shelf, Summary&& summary) {
    const std::string id = summary.id;
    if (!fits_in_links(id)) {
        throw UserError(
            "{}: the name of a served package must be in UTF-8, with none of # ? % \\ and no space "
            "at either end",
            summary.package.string());
    }
    if (shelf.listings.contains(id))
        throw UserError("{}: there is already a problem called {}", summary.package.string(), id);
    shelf.listings.try_emplace(id, std::move(summary));
}

}  // namespace

Listing::Listing(Summary read)
    : summary(std::move(read)),
      search_text(search_text_of(summary)),
      topic_text(topic_text_of(summary)),
      problem_([this] { return read_package(summary.package); }) {}

const Problem& Listing::problem() const {
    const Problem& read = problem_.get();
    // A zip's files come back to the same place if the cache has been deleted.
    if (read.unpacked && !fs::exists(read.folder)) summarize_package(summary.package);
    return read;
}

std::string Listing::hash() const {
    const std::lock_guard lock(mutex_);
    return hash_;
}

void Listing::set_hash(std::string hash) const {
    const std::lock_guard lock(mutex_);
    hash_ = std::move(hash);
}

const Listing* Shelf::find(const std::string& id) const {
    const auto found = listings.find(id);
    return found == listings.end() ? nullptr : &found->second;
}

const Listing& Shelf::at(const std::string& id) const {
    const Listing* listing = find(id);
    if (listing == nullptr) throw JudgeError("the problem {} is no longer served", id);
    return *listing;
}

Catalog::Catalog(std::vector<fs::path> folders) : folders_(std::move(folders)) {
    for (fs::path& folder : folders_) {
        if (!fs::is_directory(folder) && !is_package(folder))
            throw UserError("there is no folder {}", folder.string());
        folder = fs::canonical(folder);
    }
    reload();
}

void Catalog::reload() {
    const auto shelf = std::make_shared<Shelf>();
    for (Summary& summary : bundled_problems()) shelve(*shelf, std::move(summary));
    for (const fs::path& folder : folders_) {
        for (const fs::path& package :
             is_package(folder) ? std::vector{folder} : folder_entries(folder)) {
            try {
                if (fs::is_directory(package) || is_package(package))
                    shelve(*shelf, summarize_package(package));
            } catch (const std::runtime_error& error) {
                shelf->errors.emplace_back(error.what());
            }
        }
    }
    const std::lock_guard lock(mutex_);
    shelf_ = shelf;
}

std::shared_ptr<const Shelf> Catalog::shelf() const {
    const std::lock_guard lock(mutex_);
    return shelf_;
}

}  // namespace olymp::service
