#include "web/files.hpp"

namespace olymp::web {

Response file_response(const fs::path& file, const std::string& content_type) {
    return {.content_type = content_type, .file = open_for_reading(file)};
}

Response file_under(const fs::path& folder, const std::vector<std::string>& segments,
                    const fs::path& boundary, bool pictures_only) {
    static const std::map<std::string, std::string> types{{".svg", "image/svg+xml"},
                                                          {".png", "image/png"},
                                                          {".jpg", "image/jpeg"},
                                                          {".jpeg", "image/jpeg"},
                                                          {".gif", "image/gif"},
                                                          {".css", "text/css; charset=utf-8"},
                                                          {".js", "text/javascript; charset=utf-8"},
                                                          {".woff2", "font/woff2"},
                                                          {".woff", "font/woff"},
                                                          {".ttf", "font/ttf"}};
    fs::path file = folder;
    for (const std::string& segment : segments) {
        if (segment.starts_with('.') ||
            segment.find_first_of(std::string_view("/\0", 2)) != std::string::npos)
            refuse_missing();
        file /= segment;
    }
    const auto type = types.find(ascii_lower(file.extension().string()));
    std::error_code absent;
    if (type == types.end() || (pictures_only && !type->second.starts_with("image/")) ||
        !fs::is_regular_file(file, absent) || !lies_within(file, boundary))
        refuse_missing();
    return file_response(file, type->second);
}

}  // namespace olymp::web
