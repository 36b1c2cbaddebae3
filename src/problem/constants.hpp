#pragma once

#include <map>
#include <string>

#include "base/files.hpp"

namespace olymp {

// The `constants` of an ICPC package, which its texts write as {{name}} or {{name.variant}}.
class Constants {
public:
    // None, unless the folder has a problem.yaml that gives some.
    static Constants of_package(const fs::path& folder);

    // An unknown name stays as it is.
    std::string substituted(std::string_view written) const { return filled(written, "{{", "}}"); }
    // LaTeX writes \constant{name}.
    std::string substituted_in_tex(std::string_view written) const {
        return filled(written, "\\constant{", "}");
    }
    // Whether the file, or any in the folder, writes one.
    bool are_used_by(const fs::path& program) const;

private:
    std::string filled(std::string_view written, std::string_view opening,
                       std::string_view closing) const;

    std::map<std::string, std::string, std::less<>> values_;
};

}  // namespace olymp
