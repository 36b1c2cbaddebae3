// The two ways in which olymp gives up. Any other exception counts as a JudgeError.
#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace olymp {

// Bad usage or bad input: the user can mend it.
class UserError : public std::runtime_error {
public:
    template <typename... Values>
    explicit UserError(fmt::format_string<Values...> pattern, Values&&... values)
        : std::runtime_error(fmt::format(pattern, std::forward<Values>(values)...)) {}
};

// The judge, a toolchain or a jury program failed: never the pupil's fault.
class JudgeError : public std::runtime_error {
public:
    template <typename... Values>
    explicit JudgeError(fmt::format_string<Values...> pattern, Values&&... values)
        : std::runtime_error(fmt::format(pattern, std::forward<Values>(values)...)) {}
};

}  // namespace olymp
