#include "cli/data_options.hpp"
#include "service/workers.hpp"
#include "store/postgres.hpp"
#include "store/schema.hpp"
#include "store/sqlite.hpp"
#include "web/server.hpp"

namespace olymp::cli {
namespace {

struct ServeOptions : web::ServerOptions {
    std::string data;
    std::string database;
    std::string worker_role;
};

Exit serve(const ServeOptions& given, Console& console) {
    web::ServerOptions options = given;
    options.with_other_workers = !given.database.empty();
    if (options.workers == 0 && !options.with_other_workers)
        throw UserError("with --workers 0 nothing would judge; other machines need --database");
    const store::Database database(options.with_other_workers
                                       ? store::postgres_held_alone(given.database)
                                       : store::sqlite_in(data_folder(given.data)));
    database.with([&given](store::Connection& db) {
        store::migrate(db);
        if (!given.worker_role.empty()) store::grant_worker_rights(db, given.worker_role);
    });
    web::serve(options, database, [&console](const std::string& line) { console.note(line); });
}

}  // namespace

void add_serve(Commands& commands) {
    auto [command, options] =
        commands.add("serve", "Serve the archive and contests in the browser", serve);
    options.workers = service::usual_judges();
    command.add_option("--port", options.port, "0 picks a free one")
        ->capture_default_str()
        ->check(CLI::Range(0, 65535));
    command
        .add_option("--host", options.host,
                    "The address to listen on; 0.0.0.0 for the whole network")
        ->capture_default_str();
    command.add_option("--public-url", options.public_url,
                       "The site's address behind a proxy, such as https://olymp.example.org");
    CLI::Option* data = add_data_option(command, options.data);
    CLI::Option* database = add_database_option(command, options.database)->excludes(data);
    command
        .add_option("--worker-role", options.worker_role,
                    "Grant this PostgreSQL role what a worker needs, and no more")
        ->type_name("ROLE")
        ->needs(database);
    command
        .add_option("--problems", options.problem_folders,
                    "Also serve the packages in this folder or zip, at any depth")
        ->type_name("DIR");
    command
        .add_option("--workers", options.workers,
                    "Submissions judged here at once; the number of cores by default")
        ->check(CLI::Range(0, 256));
    command.add_flag("--new-teacher", options.new_teacher,
                     "Print a one-time link that creates another teacher");
}

}  // namespace olymp::cli
