#include "problem/collection.hpp"

#include <algorithm>

#include "base/digest.hpp"
#include "base/error.hpp"
#include "base/parallel.hpp"
#include "problem/search.hpp"

namespace olymp {
namespace {

// Pages put an id into a link's path as it is, and a browser encodes all but these by itself.
std::string fit_for_links(std::string_view name) {
    std::string id;
    for (name = trimmed(name); !name.empty();) {
        const std::size_t valid = valid_utf8_length(name);
        for (const char byte : name.substr(0, valid))
            id += static_cast<unsigned char>(byte) < ' ' || contains("#?%\\", {&byte, 1}) ? '_'
                                                                                          : byte;
        if (valid < name.size())
            id += fmt::format("{:02x}", static_cast<unsigned char>(name[valid]));
        name.remove_prefix(std::min(valid + 1, name.size()));
    }
    return id.find_first_not_of('.') == std::string::npos ? "_" + id : id;
}

struct Candidate {
    Sighting sighting;
    std::string root_name;
    Member member;
    // Sorts it after the least id of its contest, by its place there.
    std::pair<std::string, std::size_t> order;

    // Those that tell something: nearly every contest has a folder called problems.
    std::vector<std::string> folders() const {
        std::vector<std::string> names = sighting.trail;
        if (!names.empty()) names.pop_back();
        std::erase_if(names,
                      [](const std::string& name) { return ascii_lower(name) == "problems"; });
        return names;
    }
    std::string name() const { return sighting.trail.empty() ? root_name : sighting.trail.back(); }
    std::string path_as_id() const {
        std::vector<std::string> names = folders();
        names.push_back(name());
        return fit_for_links(fmt::format("{}", fmt::join(names, ".")));
    }
    // The lowest gets an id that several want.
    int rank() const {
        if (member.refusal) return 2;
        return sighting.trail.size() <= 1 && path_as_id() == name() ? 0 : 1;
    }
};

void summarize(Candidate& candidate) {
    Member& member = candidate.member;
    member.refusal = candidate.sighting.refusal;
    member.summary = {.title = verbatim(candidate.name()),
                      .package = candidate.sighting.place.package};
    try {
        if (!member.refusal) member.summary = summarize_package(candidate.sighting.place);
    } catch (const std::runtime_error& error) {
        member.refusal = Error::wording_of(error);
    }
    member.summary.id.clear();
    if (localized(member.summary.origin, Locale::en).empty())
        member.summary.origin = verbatim(fmt::format("{}", fmt::join(candidate.folders(), " / ")));
}

void give_ids(std::vector<Candidate>& candidates, IdOwners& owners) {
    const auto mark_of = [](const Summary& summary) {
        return Digest().add(summary.package.native()).hex().substr(0, 16);
    };
    std::map<std::string, std::string> owned;
    for (const auto& [id, package] : owners) owned[package] = id;
    std::set<std::string> taken;
    const auto give = [&](Summary& summary, const std::string& id) {
        if (!summary.id.empty() || is_bundled(id) || !taken.insert(id).second) return;
        summary.id = id;
        owners[id] = mark_of(summary);
    };
    for (Candidate& each : candidates) {
        if (const auto known = owned.find(mark_of(each.member.summary)); known != owned.end())
            give(each.member.summary, known->second);
    }
    for (const int rank : {0, 1, 2}) {
        for (Candidate& each : candidates) {
            if (each.rank() == rank) give(each.member.summary, each.path_as_id());
        }
    }
    for (Candidate& each : candidates) {
        Summary& summary = each.member.summary;
        const std::string longer = fit_for_links(each.root_name + "." + each.path_as_id());
        give(summary, longer);
        for (int number = 2; summary.id.empty(); ++number)
            give(summary, fmt::format("{}-{}", longer, number));
        each.order = {summary.id, 0};
    }
}

void give_letters(std::vector<Candidate>& candidates, const std::vector<ProblemSet>& sets) {
    std::map<fs::path, Candidate*> by_folder;
    for (Candidate& each : candidates) by_folder[each.sighting.place.location.folder] = &each;
    for (const ProblemSet& set : sets) {
        std::vector<Candidate*> listed;
        for (const auto& [letter, folder] : set.entries) {
            const auto found = by_folder.find(folder);
            if (found == by_folder.end() || !found->second->member.letter.empty()) continue;
            Member& member = listed.emplace_back(found->second)->member;
            member.letter = letter;
            if (localized(member.summary.origin, Locale::en).empty())
                member.summary.origin = set.title;
        }
        if (listed.empty()) continue;
        const std::string least = std::ranges::min(listed, {}, &Candidate::order)->order.first;
        for (std::size_t place = 0; place < listed.size(); ++place)
            listed[place]->order = {least, place};
    }
}

}  // namespace

Collection open_collection(const std::vector<fs::path>& roots, IdOwners& owners) {
    Collection collection;
    std::vector<Candidate> candidates;
    std::set<fs::path> seen;  // one root may lie within another
    for (const fs::path& given : roots) {
        std::error_code absent;
        const fs::path real = fs::weakly_canonical(fs::absolute(given), absent);
        const fs::path root = absent ? fs::absolute(given) : real;
        Sightings found = search_for_packages(root);
        const std::string name = own_name(root);
        for (Sighting& each : found.packages) candidates.push_back({std::move(each), name});
        std::ranges::move(found.sets, std::back_inserter(collection.sets));
    }
    std::stable_partition(candidates.begin(), candidates.end(),
                          [](const Candidate& each) { return each.sighting.trail.size() <= 1; });
    std::erase_if(candidates, [&seen](const Candidate& each) {
        return !seen.insert(each.sighting.place.package).second;
    });
    parallel_for(candidates.size(), [&candidates](std::size_t i) { summarize(candidates[i]); });
    give_ids(candidates, owners);
    give_letters(candidates, collection.sets);
    std::ranges::sort(candidates, {}, &Candidate::order);
    for (Candidate& each : candidates) collection.members.push_back(std::move(each.member));
    return collection;
}

Collection open_collection(const std::vector<fs::path>& roots) {
    IdOwners owners;
    return open_collection(roots, owners);
}

}  // namespace olymp
