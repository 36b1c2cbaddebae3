// Limits as people write them: 2s, 500 ms, 0,5 секунды, 256M, 64 мегабайта.
#pragma once

#include <optional>
#include <string_view>

#include "base/units.hpp"

namespace olymp {

// Both give nothing unless the words start with a sensible limit. A number with no unit is taken in
// the only unit that makes sense of it.
std::optional<Duration> time_limit_in(std::string_view words);
std::optional<Bytes> memory_limit_in(std::string_view words);

}  // namespace olymp
