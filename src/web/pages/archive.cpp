// The list of problems, with its trees of topics and sources.
#include <set>

#include "web/parts.hpp"
#include "web/routes.hpp"

namespace olymp::web {
namespace {

const std::vector<std::string> archive_filters{"q", "topic", "source", "size"};
constexpr std::array page_sizes{10, 25, 50, 100};

// The first two levels of "Games / Nim". English names the branch in URLs, whatever is shown.
struct Branch {
    std::vector<std::string> keys;  // "Games", "Games/Nim"
    std::vector<std::string> names;
};

Branch branch_of(const Text& path, Locale locale) {
    Branch branch;
    const std::vector<std::string> keys = split(localized(path, Locale::en), "/");
    const std::vector<std::string> names = split(localized(path, locale), "/");
    for (std::size_t level = 0; level < std::min<std::size_t>(keys.size(), 2); ++level) {
        branch.keys.push_back((level == 0 ? "" : branch.keys[0] + "/") +
                              std::string(trimmed(keys[level])));
        branch.names.emplace_back(trimmed(level < names.size() ? names[level] : keys[level]));
    }
    return branch;
}

class Tree {
public:
    Tree(const Call& call, std::string filter)
        : call_(call), filter_(std::move(filter)), chosen_(call.request.query[filter_]) {}

    std::vector<Branch> branches(const std::vector<Text>& paths) const {
        std::vector<Branch> all(paths.size());
        std::ranges::transform(paths, all.begin(),
                               [this](const Text& path) { return branch_of(path, call_.locale); });
        return all;
    }

    bool admits(const std::vector<Branch>& branches) const {
        return chosen_.empty() || std::ranges::any_of(branches, [this](const Branch& branch) {
                   return std::ranges::count(branch.keys, chosen_) > 0;
               });
    }

    void count(const std::vector<Branch>& branches) {
        std::set<std::string> counted;
        for (const Branch& branch : branches) {
            Node* node = &root_;
            for (std::size_t level = 0; level < branch.keys.size(); ++level) {
                node = &node->children[branch.keys[level]];
                node->name = branch.names[level];
                node->count += counted.insert(branch.keys[level]).second ? 1 : 0;
            }
        }
    }

    Json part() const { return children_part(root_); }

private:
    struct Node {
        std::string name;
        int count = 0;
        std::map<std::string, Node> children;
    };

    Json children_part(const Node& parent) const {
        Json nodes = Json::array();
        for (const auto& [key, node] : parent.children) {
            nodes.push_back(
                {{"name", node.name},
                 {"count", node.count},
                 {"selected", key == chosen_},
                 {"url", url_with(call_, archive_filters, {{filter_, key == chosen_ ? "" : key}})},
                 {"children", children_part(node)}});
        }
        std::sort(nodes.begin(), nodes.end(),
                  [](const Json& one, const Json& other) { return one["name"] < other["name"]; });
        return nodes;
    }

    const Call& call_;
    std::string filter_;
    std::string chosen_;
    Node root_;
};

Json archive_row(const Call& call, const service::Listing& listing, const store::Cells& cells) {
    const Summary& problem = listing.summary;
    const auto first_name = [&call](const Text& path) {
        const Branch branch = branch_of(path, call.locale);
        return branch.names.empty() ? "" : branch.names[0];
    };
    Json row = problem_with_marks(call, problem.id, cells);
    const std::vector<Text> topics = call.topics_of(problem);
    row.update({{"topic", topics.empty() ? "" : first_name(topics[0])},
                {"source", first_name(problem.origin)},
                {"difficulty", problem.difficulty ? Json(problem.difficulty->percent) : Json()},
                {"estimated", problem.difficulty && problem.difficulty->by == "model"},
                {"letter", listing.letter},
                {"hidden", call.is_hidden(problem.id)}});
    return row;
}

Response archive_page(Call& call) {
    const Fields& query = call.request.query;
    const std::vector<std::string> words = split(folded(query["q"].substr(0, 400)));
    Tree topics(call, "topic");
    Tree sources(call, "source");
    std::vector<const service::Listing*> found;
    for (const service::Listing* each : call.shelf->in_order) {
        const service::Listing& listing = *each;
        const auto is_present = [&call, &searched = listing](const std::string& word) {
            return contains(searched.search_text, word) ||
                   (contains(searched.topic_text, word) && call.may_get_help(searched.summary.id));
        };
        if (!listing.can_be_judged() || !call.may_see(listing.summary.id) ||
            !std::ranges::all_of(words, is_present))
            continue;
        // Each tree counts what choosing one of its branches would give.
        const auto own_topics = topics.branches(call.topics_of(listing.summary));
        const auto own_sources = sources.branches({listing.summary.origin});
        if (sources.admits(own_sources)) topics.count(own_topics);
        if (topics.admits(own_topics)) sources.count(own_sources);
        if (topics.admits(own_topics) && sources.admits(own_sources)) found.push_back(each);
    }

    const Id asked = parse_id(query["size"]);
    const int size = std::ranges::count(page_sizes, asked) > 0 ? asked : page_sizes[1];
    const Paging paging = paginate(call, found.size(), size, archive_filters);
    const store::Cells cells =
        call.user ? store::cells_of(call.db, store::whole_archive, call.user->id) : store::Cells();
    Json data{{"q", query["q"]},
              {"topic", query["topic"]},
              {"source", query["source"]},
              {"total", found.size()},
              {"filtered", !words.empty() || !query["topic"].empty() || !query["source"].empty()},
              {"topics", topics.part()},
              {"sources", sources.part()},
              {"pages", paging.links}};
    for (std::size_t i = paging.first; i < paging.end; ++i)
        data["problems"].push_back(archive_row(call, *found[i], cells));
    for (const int option : page_sizes)
        data["sizes"].push_back(
            option_part(std::to_string(option), std::to_string(option), option == size));
    for (const store::Contest& contest : call.contests) {
        if (call.is_teacher())
            data["contests"].push_back(
                option_part(std::to_string(contest.id), contest.title, false));
    }
    return call.page("archive", call.tr("Problems", "Задачи"), std::move(data));
}

}  // namespace

Routes archive_routes() {
    return {{"GET", "/", Who::anyone, Work::reading, archive_page}};
}

}  // namespace olymp::web
