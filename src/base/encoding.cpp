#include "base/encoding.hpp"

#include <iconv.h>

#include <cstdint>
#include <memory>

#include "base/error.hpp"
#include "base/text.hpp"

namespace olymp {
namespace {

const char* likely_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return "UTF-16";
    // From E0 to F1 both have letters.
    std::ptrdiff_t lead_of_dos = 0;
    for (const unsigned char byte : bytes) {
        if (0x80 <= byte && byte <= 0xAF) ++lead_of_dos;
        if ((0xC0 <= byte && byte <= 0xDF) || byte >= 0xF2) --lead_of_dos;
    }
    return lead_of_dos > 0 ? "CP866" : "CP1251";
}

}  // namespace

std::string as_utf8(std::string bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    if (valid_utf8_length(bytes) == bytes.size()) return bytes;

    const char* encoding = likely_encoding(bytes);
    iconv_t opened = ::iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(opened) == -1)
        throw JudgeError("the C library cannot read {}; install its gconv modules", encoding);
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, ::iconv_close);

    constexpr std::size_t most_growth = 3;
    std::string converted(bytes.size() * most_growth, 0);
    char* from = bytes.data();
    char* to = converted.data();
    std::size_t unread = bytes.size();
    std::size_t room = converted.size();
    while (::iconv(converter.get(), &from, &unread, &to, &room) == SIZE_MAX && unread > 0) {
        ++from;  // a byte that stands for no character
        --unread;
    }
    converted.resize(converted.size() - room);
    return converted;
}

}  // namespace olymp
