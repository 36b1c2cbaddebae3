// The report on a collection, which `olymp list` prints and the teacher's page shows.
#pragma once

#include "judge/json.hpp"
#include "problem/collection.hpp"
#include "toolchain/language.hpp"

namespace olymp::service {

struct Diagnosis {
    std::optional<Text> obstacle;  // why it cannot be judged, and what to do
    std::vector<Text> assumptions;
    std::vector<Text> flaws;
    std::size_t tests = 0;
    std::optional<Text> lack_of_inputs;  // why it gives no fresh counterexamples, and what to do

    // The worst that holds: refused, flawed, assumed or ready.
    const char* status() const;
};

// Reads the whole package, and builds and runs nothing. `languages` are those of the machine that
// will judge it, or null if there may be others.
Diagnosis diagnose(const Member& member, const Languages* languages);

// Why a program that judging needs cannot be built here, if its language is not installed.
std::optional<Text> missing_language(const Problem& problem, const Languages& languages);

Json report_entry(const Member& member, const Diagnosis& diagnosis, Locale locale);

}  // namespace olymp::service
