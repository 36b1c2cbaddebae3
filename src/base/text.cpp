#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <locale>
#include <numeric>

namespace olymp {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            const std::size_t replacing = diagonal + (letter == to[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replacing, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

std::string with_case(std::string_view whole, char from, char to) {
    std::string changed(whole);
    for (char& letter : changed) {
        if (from <= letter && letter < from + 26) letter += to - from;
    }
    return changed;
}

// One decimal for small values, where it matters.
Text quantity(double value, std::string_view en_unit, std::string_view ru_unit) {
    std::string number = fmt::format("{:.{}f}", value, value < 100 ? 1 : 0);
    if (number.ends_with(".0")) number.resize(number.size() - 2);
    return {fmt::format("{} {}", number, en_unit),
            fmt::format("{} {}", replaced(number, ".", ","), ru_unit)};
}

}  // namespace

const std::string& localized(const Text& message, Locale locale) {
    const bool russian = locale == Locale::ru ? !message.ru.empty() : message.en.empty();
    return russian ? message.ru : message.en;
}

std::vector<std::string> split(std::string_view whole, std::string_view separators) {
    std::vector<std::string> parts;
    for (std::size_t end = 0;;) {
        const std::size_t start = whole.find_first_not_of(separators, end);
        if (start == std::string_view::npos) return parts;
        end = whole.find_first_of(separators, start);
        parts.emplace_back(whole.substr(start, end - start));
    }
}

std::string_view trimmed(std::string_view whole) {
    constexpr std::string_view blanks = " \t\r\n";
    whole.remove_prefix(std::min(whole.find_first_not_of(blanks), whole.size()));
    return whole.substr(0, whole.find_last_not_of(blanks) + 1);
}

std::string ascii_lower(std::string_view whole) {
    return with_case(whole, 'A', 'a');
}

std::string ascii_upper(std::string_view whole) {
    return with_case(whole, 'a', 'A');
}

std::string folded(std::string_view whole) {
    constexpr std::string_view from = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯё";
    constexpr std::string_view to = "абвгдеежзийклмнопрстуфхцчшщъыьэюяе";
    std::string result = ascii_lower(whole);
    for (std::size_t at = 0; at < from.size(); at += 2) {
        result = replaced(std::move(result), from.substr(at, 2), to.substr(at, 2));
    }
    return result;
}

std::string replaced(std::string whole, std::string_view from, std::string_view to) {
    std::size_t found = whole.find(from);
    if (found == std::string::npos) return whole;
    std::string result;
    std::size_t done = 0;
    for (; found != std::string::npos; found = whole.find(from, done)) {
        result.append(whole, done, found - done).append(to);
        done = found + from.size();
    }
    return result.append(whole, done);
}

std::optional<double> parse_number(std::string_view token) {
    // from_chars also takes inf and nan, but no plus sign.
    if (token.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
    if (token.starts_with('+') && !token.starts_with("+-")) token.remove_prefix(1);
    long double value = 0;
    const auto [end, error] = std::from_chars(token.begin(), token.end(), value);
    const bool fits = std::abs(value) <= std::numeric_limits<double>::max();
    return error == std::errc() && end == token.end() && fits ? std::optional<double>(value)
                                                              : std::nullopt;
}

std::size_t character_count(std::string_view utf8) {
    return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::size_t valid_utf8_length(std::string_view bytes) {
    std::mbstate_t state{};
    return std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic())
        .length(state, reinterpret_cast<const char8_t*>(bytes.data()),
                reinterpret_cast<const char8_t*>(bytes.data() + bytes.size()), bytes.size());
}

std::string closest(std::string_view typed, const std::vector<std::string>& candidates) {
    const std::string lower = ascii_lower(typed);
    std::string best;
    std::size_t best_distance = std::max<std::size_t>(2, typed.size() / 3) + 1;
    for (const std::string& candidate : candidates) {
        const bool is_part = lower.size() >= 3 && contains(candidate, lower);
        const std::size_t distance = is_part ? 1 : edit_distance(lower, candidate);
        if (distance < best_distance) {
            best = candidate;
            best_distance = distance;
        }
    }
    return best;
}

std::string slip_for(std::string_view typed, const std::vector<std::string>& known) {
    if (std::ranges::count(known, typed) > 0) return "";
    const std::size_t most = typed.size() < 8 ? 1 : 2;
    const auto meant = std::ranges::find_if(known, [&](const std::string& word) {
        return typed.size() <= word.size() + most && edit_distance(typed, word) <= most;
    });
    return meant == known.end() ? "" : *meant;
}

Text describe_time(Duration time) {
    const bool round_seconds = time.count() >= 1'000'000 && time.count() % 100'000 == 0;
    return round_seconds ? quantity(in_ms(time) / 1000, "s", "с")
                         : quantity(in_ms(time), "ms", "мс");
}

Text describe_size(Bytes size) {
    return quantity(static_cast<double>(size) / mib, "MiB", "МиБ");
}

std::string describe_score(double score) {
    return fmt::format("{}", std::round(score * 1000) / 1000);
}

}  // namespace olymp
