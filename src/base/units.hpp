#pragma once

#include <chrono>
#include <cstdint>

namespace olymp {

using Duration = std::chrono::microseconds;
using Bytes = std::uint64_t;

constexpr Bytes kib = 1024;
constexpr Bytes mib = 1024 * kib;
constexpr Bytes gib = 1024 * mib;

constexpr double in_ms(Duration duration) {
    return std::chrono::duration<double, std::milli>(duration).count();
}

constexpr Duration from_seconds(double seconds) {
    return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
}

constexpr Duration scaled(Duration duration, double factor) {
    return std::chrono::round<Duration>(duration * factor);
}

}  // namespace olymp
