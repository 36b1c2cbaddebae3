// The two ways in which olymp gives up. Any other exception counts as a JudgeError.
#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include "kit/text.hpp"

namespace olymp {

// what() is its English.
class Error : public std::runtime_error {
public:
    explicit Error(kit::Text wording)
        : std::runtime_error(wording.en), ru_(std::move(wording.ru)) {}
    // For what only the command line or a log can show.
    template <typename... Values>
    explicit Error(fmt::format_string<Values...> pattern, Values&&... values)
        : std::runtime_error(fmt::format(pattern, std::forward<Values>(values)...)) {}

    // In both languages, or the English twice.
    static kit::Text wording_of(const std::exception& error) {
        const auto* own = dynamic_cast<const Error*>(&error);
        return {error.what(), own != nullptr && !own->ru_.empty() ? own->ru_ : error.what()};
    }

private:
    std::string ru_;
};

// Bad usage or bad input: the user can mend it.
class UserError : public Error {
public:
    using Error::Error;
};

// The judge, a toolchain or a jury program failed: never the pupil's fault.
class JudgeError : public Error {
public:
    using Error::Error;
};

}  // namespace olymp
