#include "service/catalog.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "judge/test_data.hpp"
#include "store/packages.hpp"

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

}  // namespace

Listing::Listing(Member read, const Languages* languages)
    : Member(std::move(read)),
      search_text(search_text_of(summary)),
      topic_text(topic_text_of(summary)),
      problem_([this] { return read_in_full(summary); }),
      on_reading_([this, languages] {
          return is_bundled(summary.id) ? Diagnosis() : diagnose(*this, languages);
      }) {}

const Problem& Listing::problem() const {
    const Problem& read = problem_.get();
    // A zip's files come back to the same place if the cache has been deleted.
    if (read.unpacked && !fs::exists(read.folder)) locate(summary.package);
    return read;
}

const std::vector<std::string>& Listing::sample_answers(const Toolchain& toolchain) const {
    const std::lock_guard lock(answering_);
    if (!sample_answers_) sample_answers_ = olymp::sample_answers(Jury(problem(), toolchain));
    return *sample_answers_;
}

Diagnosis Listing::diagnosis() const {
    Diagnosis whole = on_reading_.get();
    Diagnosis found = inspection();
    if (!whole.obstacle) whole.obstacle = std::move(found.obstacle);
    if (!whole.lack_of_inputs) whole.lack_of_inputs = std::move(found.lack_of_inputs);
    std::ranges::move(found.flaws, std::back_inserter(whole.flaws));
    return whole;
}

Diagnosis Listing::inspection() const {
    const std::lock_guard lock(mutex_);
    return inspection_;
}

void Listing::set_inspection(Diagnosis found) const {
    const std::lock_guard lock(mutex_);
    inspection_ = std::move(found);
    is_obstructed_ = inspection_.obstacle.has_value();
    has_failed_inspection_ = !inspection_.flaws.empty();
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
    if (listing->refusal) throw JudgeError(*listing->refusal);
    return *listing;
}

Catalog::Catalog(std::vector<fs::path> folders, const store::Database& database,
                 const Languages* languages)
    : folders_(std::move(folders)), database_(database), languages_(languages) {
    for (const fs::path& folder : folders_) {
        if (!is_on_disk(folder)) throw UserError("there is no folder {}", folder.string());
    }
    shelf_ = open_shelf();
}

std::shared_ptr<const Shelf> Catalog::open_shelf() const {
    const IdOwners known = database_.with(store::problem_id_owners);
    IdOwners owners = known;
    // An empty folder is no fault: it awaits the teacher's first package.
    std::vector<fs::path> roots = folders_;
    std::erase_if(roots, [](const fs::path& root) {
        std::error_code unreadable;
        return fs::is_empty(root, unreadable);
    });
    Collection collection = open_collection(roots, owners);
    if (owners != known)
        database_.with(
            [&owners](store::Connection& db) { store::set_problem_id_owners(db, owners); });

    const auto shelf = std::make_shared<Shelf>();
    const auto shelve = [&](Member&& member) {
        const std::string id = member.summary.id;
        return &shelf->listings.try_emplace(id, std::move(member), languages_).first->second;
    };
    std::vector<const Listing*> bundled;
    for (Summary& summary : bundled_problems()) bundled.push_back(shelve({std::move(summary)}));
    // The bundled problems take their places by id, but never in the middle of a contest.
    auto next = bundled.begin();
    for (Member& member : collection.members) {
        const bool continues = !member.letter.empty() && !shelf->in_order.empty() &&
                               !shelf->in_order.back()->letter.empty();
        while (!continues && next != bundled.end() && (*next)->summary.id < member.summary.id)
            shelf->in_order.push_back(*next++);
        shelf->in_order.push_back(shelve(std::move(member)));
    }
    shelf->in_order.insert(shelf->in_order.end(), next, bundled.end());
    shelf->sets = std::move(collection.sets);
    return shelf;
}

void Catalog::reload() {
    const std::shared_ptr<const Shelf> before = shelf();
    const std::shared_ptr<const Shelf> fresh = open_shelf();
    parallel_for(fresh->in_order.size(), [&](std::size_t i) {
        const Listing& listing = *fresh->in_order[i];
        const Listing* old = before->find(listing.summary.id);
        // A problem whose checker did not build stays closed until it has been seen to.
        if (listing.can_be_judged() && old != nullptr)
            listing.set_inspection({old->inspection().obstacle});
    });
    const std::lock_guard lock(mutex_);
    shelf_ = fresh;
}

std::shared_ptr<const Shelf> Catalog::shelf() const {
    const std::lock_guard lock(mutex_);
    return shelf_;
}

}  // namespace olymp::service
