#include "web/server.hpp"

#include <malloc.h>
#include <sys/resource.h>

#include "base/error.hpp"
#include "service/workers.hpp"
#include "store/secrets.hpp"
#include "web/site.hpp"

namespace olymp::web {
namespace {

void tune_process() {
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);
    // Each further arena would keep its own high-water mark of freed memory.
    ::mallopt(M_ARENA_MAX, 4);
}

}  // namespace

void serve(const ServerOptions& options, const store::Database& database,
           const std::function<void(const std::string&)>& announce) {
    tune_process();
    const std::optional<Origin> public_origin =
        options.public_url.empty() ? std::nullopt : std::optional(origin_of(options.public_url));
    HttpServer http(options.host, options.port);
    const Toolchain toolchain(sandbox::Protection::required, sandbox::Priority::low);
    service::Catalog catalog({options.problem_folders.begin(), options.problem_folders.end()},
                             database,
                             options.with_other_workers ? nullptr : &toolchain.languages());
    service::Depot depot(database, catalog);
    const service::Inspector inspector(catalog, toolchain);
    service::Live live(database);
    using Company = service::Workers::Company;
    std::optional<service::Workers> workers;
    if (options.workers > 0)
        workers.emplace(database, service::supply_from(catalog), options.workers,
                        options.with_other_workers ? Company::others : Company::none);
    Services services{database,
                      catalog,
                      depot,
                      inspector,
                      live,
                      toolchain,
                      public_origin && public_origin->scheme == "https",
                      store::random_token(),
                      options.new_teacher || !database.with(store::has_teacher)};
    Site site(services, http.is_loopback(), public_origin);

    const bool everywhere = options.host == "0.0.0.0" || options.host == "::";
    const std::string host = everywhere                    ? "localhost"
                             : contains(options.host, ":") ? "[" + options.host + "]"
                                                           : options.host;
    const std::string url =
        public_origin ? public_origin->url() : fmt::format("http://{}:{}", host, http.port());
    std::size_t served = 0;
    for (const service::Listing* listing : catalog.shelf()->in_order) {
        if (listing->refusal) announce("Left out: " + listing->refusal->en);
        served += listing->refusal ? 0 : 1;
    }
    if (services.setup_open)
        announce(fmt::format("Create the teacher's account at this one-time link: {}/setup/{}", url,
                             services.setup_token));
    announce(
        fmt::format("Serving {} problems at {} (listening on {}, port {}), with the data in {}",
                    served, url, options.host, http.port(), database.name()));
    http.run(site);
}

}  // namespace olymp::web
