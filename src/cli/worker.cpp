#include <unistd.h>

#include "cli/data_options.hpp"
#include "service/workers.hpp"
#include "store/postgres.hpp"
#include "store/schema.hpp"

namespace olymp::cli {
namespace {

struct WorkerOptions {
    std::string database;
    int workers = service::usual_judges();
};

Exit work(const WorkerOptions& options, Console& console) {
    const store::Database database(store::postgres_at(options.database));
    database.with(store::expect_current_schema);
    const Languages languages = Languages::load();
    if (const auto packages = languages.with_id("cpp").missing_packages(); !packages.empty())
        throw UserError("packages' own programs need C++; run: sudo apt-get install {}",
                        fmt::join(packages, " "));
    for (const Language& language : languages.all()) {
        if (!language.missing_packages().empty() && !languages.is_checking_build(language))
            console.note(fmt::format("{} is not installed here, and is left to other workers",
                                     language.name));
    }
    const service::Workers workers(database, service::supply_from(database), options.workers,
                                   service::Workers::Company::others);
    console.note(fmt::format("Judging for {}, {} at once", database.name(), options.workers));
    for (;;) ::pause();  // until a signal; being killed is safe at any moment
}

}  // namespace

void add_worker(Commands& commands) {
    auto [command, options] =
        commands.add("worker", "Judge a server's submissions on this machine", work);
    add_database_option(command, options.database)->required();
    command
        .add_option("--workers", options.workers,
                    "Submissions judged at once; the number of cores by default")
        ->check(CLI::Range(1, 256));
}

}  // namespace olymp::cli
