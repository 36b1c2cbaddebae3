#pragma once

#include "judge/json.hpp"
#include "stress/diagnose.hpp"
#include "stress/stress.hpp"

namespace olymp::stress {

Json to_json(const Result& result, const std::optional<Diagnosis>& diagnosis, Locale locale);

}  // namespace olymp::stress
