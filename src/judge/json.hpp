#pragma once

#include <nlohmann/json.hpp>

#include "judge/report.hpp"

namespace olymp {

using Json = nlohmann::ordered_json;

Json to_json(const Report& report, Locale locale);
Json to_json(const TestResult& test, Locale locale);

// Replaces bytes that are not UTF-8: programs print anything.
std::string serialize(const Json& json);

}  // namespace olymp
