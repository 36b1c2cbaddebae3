// A submission as the caller may see it.
#pragma once

#include "web/call.hpp"

namespace olymp::web {

// The submission whose id the path holds. Another pupil's is a 404.
store::Submission captured_submission(const Call& call);

struct SubmissionView {
    enum class Status { queued, running, done };

    Status status = Status::queued;
    Report report;  // cut to what the caller may see
    std::size_t finished_groups = 0;
    bool unchecked = false;  // a contest keeps the checker's word back
    bool input_refused = false;
};

SubmissionView view_of(const Call& call, const store::Submission& submission);

// Whether its reader may learn what the jury's programs say of an input.
bool may_have_answers(const Call& call, const store::Submission& submission);

Json test_part(const Call& call, const SubmissionView& view, const TestResult& test);

// The data of the `result` template.
Json result_part(const Call& call, const store::Submission& submission);

}  // namespace olymp::web
