#include "cli/data_options.hpp"

#include "base/error.hpp"

namespace olymp::cli {

CLI::Option* add_data_option(CLI::App& command, std::string& data) {
    return command
        .add_option("--data", data,
                    "The folder of accounts and submissions; ~/.local/share/olymp by default")
        ->type_name("DIR");
}

CLI::Option* add_database_option(CLI::App& command, std::string& url) {
    // An unset shell variable must not quietly choose another database.
    return command
        .add_option("--database", url, "A PostgreSQL database, as postgresql://USER@HOST/NAME")
        ->type_name("URL")
        ->check([](const std::string& given) { return given.empty() ? "the URL is empty" : ""; });
}

fs::path data_folder(const std::string& given) {
    if (contains(given, "://"))
        throw UserError("--data takes a folder; a URL goes after --database");
    return given.empty() ? user_folder("XDG_DATA_HOME", ".local/share") : fs::absolute(given);
}

}  // namespace olymp::cli
