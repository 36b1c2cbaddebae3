// The commands that look after a server's data.
#include "cli/data_options.hpp"
#include "store/backup.hpp"
#include "store/move.hpp"

namespace olymp::cli {
namespace {

struct CopyOptions {
    std::string data;
    std::string other;  // the backup, or the database
};

Exit back_up(const CopyOptions& options, Console& /*console*/) {
    store::back_up(data_folder(options.data), options.other);
    return Exit::done;
}

Exit restore(const CopyOptions& options, Console& /*console*/) {
    store::restore(options.other, data_folder(options.data));
    return Exit::done;
}

Exit move_data(const CopyOptions& options, Console& console) {
    const std::size_t rows = store::move_to_postgres(data_folder(options.data), options.other);
    console.note(fmt::format(
        "Moved {} rows. From now on serve with --database, and back up with pg_dump.", rows));
    return Exit::done;
}

void declare(const std::pair<CLI::App&, CopyOptions&>& added) {
    added.first.add_option("FILE", added.second.other, "The backup")->required();
    add_data_option(added.first, added.second.data);
}

}  // namespace

void add_data_commands(Commands& commands) {
    declare(commands.add("backup", "Copy a server's data to a file, even while it is serving",
                         back_up));
    declare(commands.add("restore", "Put a backup into an empty data folder", restore));
    auto [command, options] =
        commands.add("move", "Move a server's data into PostgreSQL", move_data);
    add_data_option(command, options.data);
    add_database_option(command, options.other)->required();
}

}  // namespace olymp::cli
