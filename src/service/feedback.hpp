// What a pupil may learn from a report. Every page and the API go through here.
#pragma once

#include "judge/report.hpp"

namespace olymp::service {

// For a test whose data the pupil may see.
TestResult for_pupil(TestResult test);

// Cuts each group to its feedback level. Of a hidden test only the number, the verdict, the time
// and the memory remain: its name, the checker's reason and all that the solution printed may
// quote it.
Report for_pupil(Report report);

// For a run on the pupil's own input while a contest is on: nothing that the model solution or the
// checker said remains. An output that was checked, rightly or wrongly, counts as accepted.
// It comes before `for_pupil`, which would tell a judge error by hiding its data.
Report without_answers(Report report);

}  // namespace olymp::service
