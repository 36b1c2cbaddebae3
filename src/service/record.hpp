// Reports and explanations as they are stored: JSON, whole and in both languages. The keys are
// part of the stored format, so they may be added to but never renamed.
#pragma once

#include "stress/oracle.hpp"

namespace olymp::service {

// A judging under way: its groups are all listed, and the first `finished_groups` have ended.
struct PartialReport {
    Report report;
    std::size_t finished_groups = 0;
};

// A counterexample, ready to be shown.
struct Explanation {
    bool found = false;
    std::size_t tried = 0;
    std::string failure;       // why the search itself broke; for teachers
    bool is_disputed = false;  // the jury's own programs failed on some input
    bool has_used_tests = false;
    bool is_from_test = false;
    TestResult test;
    int line = 0;  // 0 if there is no diagnosis
    std::string code;
    Text cause;
    Text picture;  // SVG
};

// A run on one's own input that the validator refused. It is stored as CE, since nothing ran and
// the judge is not at fault.
Report input_refusal(const Text& reason);
bool refuses_input(const Report& report);

std::string to_record(const Report& report);
std::string to_record(const PartialReport& partial);
std::string to_record(const Explanation& explanation);
std::string to_record(const stress::Dispute& dispute);
Report report_from(const std::string& record);
PartialReport partial_report_from(const std::string& record);
Explanation explanation_from(const std::string& record);
stress::Dispute dispute_from(const std::string& record);

}  // namespace olymp::service
