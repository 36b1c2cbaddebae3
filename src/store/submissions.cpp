#include "store/submissions.hpp"

#include <algorithm>

#include "store/queue.hpp"
#include "store/results.hpp"

namespace olymp::store {
namespace {

const std::string select_submissions =
    "SELECT submissions.id, user_id, name, problem, mode, language, filename, created, verdict, "
    "score, time_us, memory FROM submissions JOIN users ON users.id = user_id ";

Submission read_submission(const Row& row) {
    return {
        row.integer(0),
        row.integer(1),
        row.text(2),
        row.text(3),
        row.text(4),
        row.text(5),
        row.text(6),
        row.integer(7),
        {row.text(8), row.real(9), Duration(row.integer(10)), static_cast<Bytes>(row.integer(11))}};
}

}  // namespace

Id submit(Connection& db, const Submission& submission, const Upload& upload) {
    Id id = 0;
    db.transaction([&] {
        db.lock_results(submission.user);
        id = db.change(
            "INSERT INTO submissions (user_id, problem, mode, language, filename, created) VALUES "
            "($1, $2, $3, $4, $5, $6) RETURNING id",
            {submission.user, submission.problem, submission.mode, submission.language,
             submission.filename, submission.created});
        db.change("INSERT INTO sources VALUES ($1, $2, $3)",
                  {id, Binary{upload.source}, Binary{upload.input}});
        enqueue(db, id, submission.user, task::judge);
        if (submission.mode == mode::submit) {
            refresh_cells(db, submission.user, submission.problem);
        } else {
            db.change(
                "DELETE FROM submissions WHERE user_id = $1 AND mode IN ('samples', 'input') AND "
                "created < $2 AND verdict <> ''",
                {submission.user, submission.created - day});
        }
    });
    return id;
}

std::optional<Submission> submission_with_id(Connection& db, Id id) {
    return db.one(select_submissions + "WHERE submissions.id = $1", {id}, read_submission);
}

Assignment assignment_of(Connection& db, Id submission) {
    return db
        .one(
            "SELECT problem, mode, language, source, input FROM submissions JOIN sources ON "
            "submission_id = id WHERE id = $1",
            {submission},
            [](const Row& row) {
                return Assignment{
                    row.text(0), row.text(1), row.text(2), {row.text(3), row.text(4)}};
            })
        .value();
}

std::vector<Submission> submissions_matching(Connection& db, const Filter& filter, int most) {
    std::string sql = select_submissions + "WHERE mode = $6";
    if (filter.user != 0) sql += " AND user_id = $1";
    if (!filter.problem.empty()) sql += " AND problem = $2";
    // A pupil has few submissions and a verdict may have many, so keep the planner off its index.
    if (!filter.verdict.empty())
        sql += filter.user != 0 ? " AND verdict || '' = $3" : " AND verdict = $3";
    if (filter.before != 0) sql += " AND submissions.id < $4";
    return db.all(
        sql + " ORDER BY submissions.id DESC LIMIT $5",
        {filter.user, filter.problem, filter.verdict, filter.before, Id{most}, filter.kind},
        read_submission);
}

// One query a mode, as the index has each in order.
std::vector<Submission> judge_errors(Connection& db, int most) {
    std::vector<Submission> errors;
    for (const std::string_view kind : {mode::submit, mode::samples, mode::input})
        std::ranges::move(submissions_matching(db, {.verdict = "JE", .kind = kind}, most),
                          std::back_inserter(errors));
    std::ranges::sort(errors, std::greater(), &Submission::id);
    errors.resize(std::min<std::size_t>(errors.size(), most));
    return errors;
}

std::vector<Judging> judgings_of(Connection& db, Id submission, int most) {
    return db.all(
        "SELECT verdict, package, toolchain, finished FROM judgings WHERE submission_id = "
        "$1 ORDER BY id DESC LIMIT $2",
        {submission, Id{most}}, [](const Row& row) {
            return Judging{{row.text(0)}, row.text(1), row.text(2), "", row.integer(3)};
        });
}

std::string report_of(Connection& db, Id submission) {
    return db
        .one("SELECT report FROM judgings WHERE submission_id = $1 ORDER BY id DESC LIMIT 1",
             {submission}, first_text)
        .value();
}

std::optional<std::string> explanation_of(Connection& db, Id submission) {
    return db.one("SELECT body FROM explanations WHERE submission_id = $1", {submission},
                  first_text);
}

}  // namespace olymp::store
