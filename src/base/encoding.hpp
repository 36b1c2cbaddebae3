// Text from old Russian archives, for people to read.
#pragma once

#include <string>
#include <string_view>

namespace olymp {

// UTF-8 stays as it is, but for a byte order mark. Other text is read in the encoding that its mark
// or `declaration` names, and failing that in Windows-1251.
std::string in_utf8(std::string bytes, std::string_view declaration = "");
// These two find the declaration in the text itself.
std::string xml_in_utf8(const std::string& bytes);
std::string tex_in_utf8(const std::string& bytes);

}  // namespace olymp
