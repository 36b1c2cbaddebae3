// The teacher's report on the served packages.
#include "web/parts.hpp"
#include "web/routes.hpp"

namespace olymp::web {
namespace {

Json package_row(const Call& call, const service::Listing& listing) {
    Json row = service::report_entry(listing, listing.diagnosis(), call.locale);
    row[row["status"].get<std::string>()] = true;
    // One missing folder can leave a flaw for each of its tests.
    constexpr std::size_t most_flaws = 5;
    if (Json& flaws = row["flaws"]; flaws.size() > most_flaws) {
        row["more_flaws"] = flaws.size() - most_flaws;
        flaws.erase(flaws.begin() + most_flaws, flaws.end());
    }
    for (const char* kind : {"flaws", "assumptions"}) {
        for (Json& note : row[kind]) note = {{"text", note}};
    }
    return row;
}

Response packages_page(Call& call) {
    constexpr std::size_t page_size = 50;
    const std::string& chosen = call.request.query["status"];
    std::map<std::string, std::vector<const service::Listing*>> by_status;
    for (const service::Listing* listing : call.shelf->in_order) {
        if (!is_bundled(listing->summary.id))
            by_status[listing->diagnosis().status()].push_back(listing);
    }
    Json data{{"waiting", call.services.inspector.waiting()}};
    data["inspecting"] = data["waiting"] > 0;
    std::vector<const service::Listing*> shown;
    for (const auto& [status, name] :
         {std::pair{"refused", text("Cannot be judged", "Не проверяются")},
          {"flawed", text("With flaws", "С недочётами")},
          {"assumed", text("With assumptions", "С допущениями")},
          {"ready", text("Ready", "Готовы")}}) {
        const std::vector<const service::Listing*>& listings = by_status[status];
        data["statuses"].push_back(
            {{"name", call.tr(name)},
             {"count", std::to_string(listings.size())},
             {"selected", chosen == status},
             {"url", url_with(call, {}, {{"status", chosen == status ? "" : status}})}});
        if (chosen.empty() || chosen == status)
            std::ranges::copy(listings, std::back_inserter(shown));
    }
    const Paging paging = paginate(call, shown.size(), page_size, {"status"});
    data["pages"] = paging.links;
    data["filtered"] = !chosen.empty();
    for (std::size_t i = paging.first; i < paging.end; ++i)
        data["entries"].push_back(package_row(call, *shown[i]));
    return call.page("packages", call.tr("Packages", "Пакеты"), std::move(data));
}

}  // namespace

Json packages_needing_attention(const Call& call, std::size_t most) {
    Json rows = Json::array();
    for (const service::Listing* listing : call.shelf->in_order) {
        if (rows.size() < most && listing->needs_attention())
            rows.push_back(package_row(call, *listing));
    }
    return rows;
}

Routes package_routes() {
    return {{"GET", "/teacher/packages", Who::teacher, Work::reading, packages_page}};
}

}  // namespace olymp::web
