#pragma once

#include <string>
#include <vector>

namespace olymp::cli {

// The program's arguments. A database's URL may hold a password, so it is kept out of `ps` and of
// every message, even when it is typed in the wrong place.
class CommandLine {
public:
    // Overwrites the secrets in `argv`.
    CommandLine(int argc, char** argv);

    const std::vector<std::string>& words() const { return words_; }
    std::string censored(std::string message) const;

private:
    std::vector<std::string> words_;
    std::vector<std::string> secrets_;
};

}  // namespace olymp::cli
