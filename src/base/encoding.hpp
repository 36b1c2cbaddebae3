// Text from old Russian archives, for people to read.
#pragma once

#include <string>

namespace olymp {

// UTF-8 stays as it is, but for a byte order mark. Anything else is taken for UTF-16 if it has that
// encoding's mark, or else for Windows-1251 or CP866, whichever gives more Russian letters.
std::string as_utf8(std::string bytes);

}  // namespace olymp
