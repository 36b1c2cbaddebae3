#pragma once

#include "web/call.hpp"

namespace olymp::web {

// Its bytes are never all in memory.
Response file_response(const fs::path& file, const std::string& content_type);

// A picture, font, script or style sheet under `folder`, by its path's segments. Anything else,
// and anything that a link leads to outside `boundary`, is a 404.
Response file_under(const fs::path& folder, const std::vector<std::string>& segments,
                    const fs::path& boundary, bool pictures_only);

}  // namespace olymp::web
