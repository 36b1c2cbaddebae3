#pragma once

#include <functional>

#include "base/files.hpp"

namespace olymp::web {

struct ServerOptions {
    std::string host = "127.0.0.1";
    int port = 8080;
    std::string public_url;
    fs::path data;
    std::vector<std::string> problem_folders;
    int workers = 0;
    bool new_teacher = false;
};

// Serves until the process is killed, which is safe at any moment.
[[noreturn]] void serve(const ServerOptions& options,
                        const std::function<void(const std::string&)>& announce);

}  // namespace olymp::web
