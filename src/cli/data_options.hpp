// Where a server's data is.
#pragma once

#include "cli/command.hpp"

namespace olymp::cli {

CLI::Option* add_data_option(CLI::App& command, std::string& data);
CLI::Option* add_database_option(CLI::App& command, std::string& url);
fs::path data_folder(const std::string& given);

}  // namespace olymp::cli
