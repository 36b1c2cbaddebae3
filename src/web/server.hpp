#pragma once

#include <functional>

#include "base/files.hpp"
#include "store/database.hpp"

namespace olymp::web {

struct ServerOptions {
    std::string host = "127.0.0.1";
    int port = 8080;
    std::string public_url;

    std::vector<std::string> problem_folders;
    int workers = 0;
    bool with_other_workers = false;
    bool new_teacher = false;
};

// Serves until the process is killed, which is safe at any moment.
[[noreturn]] void serve(const ServerOptions& options, const store::Database& database,
                        const std::function<void(const std::string&)>& announce);

}  // namespace olymp::web
