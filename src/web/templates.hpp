#pragma once

#include "judge/json.hpp"

namespace olymp::web {

// Fills web/templates/NAME.html, escaping every value that it does not ask for raw. In a template,
// [[English|Russian]] stands for one of its halves, and null and "" are false.
std::string render_template(const std::string& name, Locale locale, const Json& data);

}  // namespace olymp::web
