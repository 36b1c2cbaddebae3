#pragma once

#include <string>
#include <string_view>

#include "base/units.hpp"

namespace olymp::web {

// Safe for anybody's text: HTML stays text, links lead only to the web or within the site, and
// pictures come only from `files`, a URL ending in a slash (none if it is empty).
std::string markdown_to_html(std::string_view markdown, const std::string& files = "");

// Whether its HTML is within `limit`. It is quick to say no, however large that would be.
bool renders_within(std::string_view markdown, Bytes limit);

}  // namespace olymp::web
