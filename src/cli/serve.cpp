// serve, and the commands that look after its data.
#include "cli/command.hpp"
#include "store/backup.hpp"
#include "web/server.hpp"

namespace olymp::cli {
namespace {

struct CopyOptions {
    fs::path data;
    std::string file;
};

void add_data_option(CLI::App& command, fs::path& data) {
    command
        .add_option("--data", data,
                    "The folder of accounts and submissions; ~/.local/share/olymp by default")
        ->type_name("DIR");
}

fs::path data_or_default(const fs::path& data) {
    return data.empty() ? user_folder("XDG_DATA_HOME", ".local/share") : fs::absolute(data);
}

Exit serve(const web::ServerOptions& given, Console& console) {
    web::ServerOptions options = given;
    options.data = data_or_default(options.data);
    // With one, a single slow solution would hold up everybody.
    if (options.workers == 0) options.workers = std::max(2, core_count());
    web::serve(options, [&console](const std::string& line) { console.note(line); });
}

Exit back_up(const CopyOptions& options, Console& /*console*/) {
    store::back_up(data_or_default(options.data), options.file);
    return Exit::done;
}

Exit restore(const CopyOptions& options, Console& /*console*/) {
    store::restore(options.file, data_or_default(options.data));
    return Exit::done;
}

void declare(const std::pair<CLI::App&, CopyOptions&>& added) {
    added.first.add_option("FILE", added.second.file, "The backup")->required();
    add_data_option(added.first, added.second.data);
}

}  // namespace

void add_serve(Commands& commands) {
    auto [command, options] =
        commands.add("serve", "Serve the archive and contests in the browser", serve);
    command.add_option("--port", options.port, "0 picks a free one")
        ->capture_default_str()
        ->check(CLI::Range(0, 65535));
    command
        .add_option("--host", options.host,
                    "The address to listen on; 0.0.0.0 for the whole network")
        ->capture_default_str();
    command.add_option("--public-url", options.public_url,
                       "The site's address behind a proxy, such as https://olymp.example.org");
    add_data_option(command, options.data);
    command
        .add_option("--problems", options.problem_folders, "Also serve the packages in this folder")
        ->type_name("DIR");
    command
        .add_option("--workers", options.workers,
                    "Submissions judged at once; the number of cores by default")
        ->check(CLI::Range(1, 256));
    command.add_flag("--new-teacher", options.new_teacher,
                     "Print a one-time link that creates another teacher");

    declare(commands.add("backup", "Copy a server's data to a file, even while it is serving",
                         back_up));
    declare(commands.add("restore", "Put a backup into an empty data folder", restore));
}

}  // namespace olymp::cli
