#include "cli/command_line.hpp"

#include <cstring>
#include <span>

#include "base/text.hpp"

namespace olymp::cli {

CommandLine::CommandLine(int argc, char** argv) : words_(argv + 1, argv + argc) {
    for (char* word : std::span(argv + 1, argv + argc)) {
        char* scheme = std::strstr(word, "postgres");
        char* rest = scheme != nullptr ? std::strstr(scheme, "://") : nullptr;
        if (rest == nullptr) rest = std::strstr(word, "password=");
        if (rest == nullptr || std::string_view(rest) == "://") continue;
        std::memset(rest, '*', secrets_.emplace_back(rest).size());
    }
}

std::string CommandLine::censored(std::string message) const {
    for (const std::string& secret : secrets_) message = replaced(message, secret, "***");
    return message;
}

}  // namespace olymp::cli
