// Names and values as the package format spells them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace olymp::exporting {

// Lower-case letters and digits.
std::string package_name(const std::string& wanted);

// Letters, digits, _ and -.
std::string plain_name(std::string wanted);

// Distinct plain names that sort in the given order. They are numbered only if they must be.
std::vector<std::string> ordered_names(std::vector<std::string> wanted);

std::string yaml_string(std::string_view value);
std::string yaml_list(const std::vector<std::string>& values);

bool is_whole(double number);

}  // namespace olymp::exporting
