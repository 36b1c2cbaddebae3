#include "problem/formats/quantities.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace olymp {
namespace {

struct WrittenQuantity {
    double number = 0;
    std::string unit;

    explicit WrittenQuantity(std::string_view words) {
        words = trimmed(words);
        const std::size_t end = std::min(words.find_first_not_of("0123456789.,"), words.size());
        number = parse_number(replaced(std::string(words.substr(0, end)), ",", ".")).value_or(0);
        unit = folded(trimmed(replaced(std::string(words.substr(end)), "\xC2\xA0", " ")));
    }

    bool is_in(std::initializer_list<std::string_view> starts) const {
        return std::ranges::any_of(starts, [this](auto start) { return unit.starts_with(start); });
    }
};

}  // namespace

std::optional<Duration> time_limit_in(std::string_view words) {
    const WrittenQuantity time(words);
    double seconds = 0;
    if (time.unit.empty()) seconds = time.number < 100 ? time.number : time.number / 1000;
    if (time.is_in({"s", "с", "c"})) seconds = time.number;
    if (time.is_in({"ms", "milli", "мс", "милли", "мілі"})) seconds = time.number / 1000;
    if (time.is_in({"min", "мин", "хв"})) seconds = time.number * 60;
    if (seconds < 0.001 || seconds > 3600) return std::nullopt;
    return from_seconds(seconds);
}

std::optional<Bytes> memory_limit_in(std::string_view words) {
    const WrittenQuantity memory(words);
    Bytes unit = 0;
    if (memory.unit.empty()) unit = memory.number <= 4096 ? mib : 1;
    if (memory.is_in({"b", "б"})) unit = 1;
    if (memory.is_in({"k", "к"})) unit = kib;
    if (memory.is_in({"m", "м"})) unit = mib;
    if (memory.is_in({"g", "г"})) unit = gib;
    const double bytes = memory.number * static_cast<double>(unit);
    if (bytes < mib || bytes > 64 * gib) return std::nullopt;
    return static_cast<Bytes>(bytes);
}

}  // namespace olymp
