#include "base/encoding.hpp"

#include <iconv.h>

#include <cstdint>
#include <memory>

#include "base/error.hpp"
#include "base/text.hpp"

namespace olymp {
namespace {

const char* encoding_of(std::string_view bytes, const std::string& declaration) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return "UTF-16";
    for (const auto& [word, encoding] : {std::pair{"koi8", "KOI8-R"},
                                         {"866", "CP866"},
                                         {"1252", "CP1252"},
                                         {"latin1", "CP1252"}}) {
        if (contains(declaration, word)) return encoding;
    }
    return "CP1251";
}

}  // namespace

std::string in_utf8(std::string bytes, std::string_view declaration) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    if (valid_utf8_length(bytes) == bytes.size()) return bytes;

    const char* encoding = encoding_of(bytes, ascii_lower(declaration));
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

std::string xml_in_utf8(const std::string& bytes) {
    return in_utf8(bytes, bytes.substr(0, bytes.find('>')));
}

std::string tex_in_utf8(const std::string& bytes) {
    const std::size_t end = bytes.find("]{inputenc}");
    const std::size_t start = bytes.rfind('[', end);
    return in_utf8(bytes, end == std::string::npos || start == std::string::npos
                              ? ""
                              : bytes.substr(start, end - start));
}

}  // namespace olymp
