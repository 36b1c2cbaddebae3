#include "store/schema.hpp"

#include <array>

#include "base/error.hpp"
#include "base/text.hpp"

namespace olymp::store {
namespace {

// Version N is the result of the first N. A released one is never edited: add another.
constexpr std::array migrations{R"(
CREATE TABLE settings (name text PRIMARY KEY, value text NOT NULL);

CREATE TABLE users (
    id integer PRIMARY KEY,
    name text NOT NULL,
    name_key text NOT NULL UNIQUE,
    password_hash text NOT NULL,
    teacher integer NOT NULL,
    group_name text NOT NULL
);
CREATE TABLE sessions (
    token_hash text PRIMARY KEY,
    user_id bigint NOT NULL REFERENCES users,
    expires bigint NOT NULL
);

-- The last four columns repeat the newest judging, for lists and standings.
CREATE TABLE submissions (
    id integer PRIMARY KEY AUTOINCREMENT,
    user_id bigint NOT NULL REFERENCES users,
    problem text NOT NULL,
    mode text NOT NULL,
    language text NOT NULL,
    filename text NOT NULL,
    created bigint NOT NULL,
    verdict text NOT NULL DEFAULT '',
    score double precision NOT NULL DEFAULT 0,
    time_us bigint NOT NULL DEFAULT 0,
    memory bigint NOT NULL DEFAULT 0
);
CREATE INDEX submissions_by_user ON submissions (user_id, mode, id);
CREATE INDEX submissions_by_problem ON submissions (problem, mode, id);
CREATE INDEX submissions_by_cell ON submissions (user_id, problem, mode, id);
CREATE INDEX submissions_by_verdict ON submissions (verdict, mode, id);
CREATE INDEX submissions_by_mode ON submissions (mode, id);
CREATE TABLE sources (
    submission_id integer PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    source blob NOT NULL,
    input blob NOT NULL
);
CREATE TABLE judgings (
    id integer PRIMARY KEY,
    submission_id bigint NOT NULL REFERENCES submissions ON DELETE CASCADE,
    finished bigint NOT NULL,
    lease text NOT NULL,
    package text NOT NULL,
    toolchain text NOT NULL,
    verdict text NOT NULL,
    report text NOT NULL
);
CREATE INDEX judgings_by_submission ON judgings (submission_id, id);
CREATE TABLE explanations (
    submission_id integer PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    body text NOT NULL
);

CREATE TABLE jobs (
    submission_id bigint NOT NULL REFERENCES submissions ON DELETE CASCADE,
    task text NOT NULL,
    user_id bigint NOT NULL,
    turn bigint NOT NULL,
    lease text NOT NULL DEFAULT '',
    lease_until bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (submission_id, task)
);
CREATE INDEX jobs_in_turn ON jobs (task, turn, submission_id);
CREATE INDEX jobs_by_user ON jobs (user_id, task, lease_until);

CREATE TABLE contests (
    id integer PRIMARY KEY AUTOINCREMENT,
    title text NOT NULL,
    starts bigint NOT NULL,
    ends bigint NOT NULL,
    freeze_minutes bigint NOT NULL,
    icpc integer NOT NULL,
    group_name text NOT NULL,
    hides integer NOT NULL
);
CREATE TABLE contest_problems (
    contest_id bigint NOT NULL REFERENCES contests ON DELETE CASCADE,
    place integer NOT NULL,
    problem text NOT NULL,
    PRIMARY KEY (contest_id, place)
);

-- Derived from submissions. Contest 0 is the whole archive.
CREATE TABLE cells (
    contest_id bigint NOT NULL,
    frozen integer NOT NULL,
    user_id bigint NOT NULL,
    problem text NOT NULL,
    rejected bigint NOT NULL,
    pending bigint NOT NULL,
    score double precision NOT NULL,
    solved_at bigint NOT NULL,
    PRIMARY KEY (contest_id, frozen, user_id, problem)
) WITHOUT ROWID;

CREATE TABLE posts (
    id integer PRIMARY KEY AUTOINCREMENT,
    problem text NOT NULL,
    user_id bigint NOT NULL REFERENCES users,
    created bigint NOT NULL,
    body text NOT NULL
);
CREATE INDEX posts_by_problem ON posts (problem, id);
CREATE TABLE questions (
    id integer PRIMARY KEY AUTOINCREMENT,
    contest_id bigint NOT NULL REFERENCES contests ON DELETE CASCADE,
    user_id bigint NOT NULL REFERENCES users,
    created bigint NOT NULL,
    body text NOT NULL,
    answer text NOT NULL DEFAULT '',
    for_all integer NOT NULL DEFAULT 0
);
)",
                                R"(
-- A judging under way, as far as it has got.
ALTER TABLE jobs ADD COLUMN progress text NOT NULL DEFAULT '';

-- The package that a worker on another machine gets for a problem. With neither, it is wanted.
CREATE TABLE offers (
    problem text PRIMARY KEY,
    package text NOT NULL DEFAULT '',
    failure text NOT NULL DEFAULT ''
);

CREATE TABLE contents (
    hash text NOT NULL,
    part integer NOT NULL,
    used bigint NOT NULL,
    bytes blob NOT NULL,
    PRIMARY KEY (hash, part)
);

CREATE TABLE time_limits (package text PRIMARY KEY, microseconds bigint NOT NULL);
)",
                                R"(
-- The processes that judge, each as it last reported.
CREATE TABLE workers (
    token text PRIMARY KEY,
    machine text NOT NULL,
    slots integer NOT NULL,
    seen bigint NOT NULL
);

CREATE INDEX questions_by_contest ON questions (contest_id, user_id);
CREATE INDEX open_questions ON questions (contest_id, user_id) WHERE answer = '';
)",
                                R"(
-- The problems whose counterexamples may be shrunk from their hidden tests.
CREATE TABLE open_tests (problem text PRIMARY KEY);

-- An input on which a problem's own programs fail or disagree.
CREATE TABLE disputes (problem text PRIMARY KEY, body text NOT NULL);
)"};

// All that judging takes. Nothing here reaches accounts, sessions, posts or questions.
constexpr std::array worker_rights{
    "SELECT ON schema_versions, sources, contents, contests, contest_problems, open_tests",
    "SELECT, UPDATE (verdict, score, time_us, memory) ON submissions",
    "SELECT, UPDATE, DELETE ON jobs",
    "INSERT ON judgings",
    "SELECT, INSERT, UPDATE ON explanations, disputes, cells",
    "SELECT, INSERT (problem) ON offers",
    "SELECT, INSERT ON time_limits",
    "SELECT, INSERT, UPDATE, DELETE ON workers"};

std::size_t version_of(Connection& db) {
    const auto version =
        static_cast<std::size_t>(db.integer("SELECT max(version) FROM schema_versions"));
    if (version > migrations.size())
        throw UserError("the data is of version {}, from a later olymp; this one knows up to {}",
                        version, migrations.size());
    return version;
}

}  // namespace

void migrate(Connection& db) {
    db.transaction([&db] {
        db.lock_results(everybody);
        try {
            db.define("CREATE TABLE IF NOT EXISTS schema_versions (version integer PRIMARY KEY)");
        } catch (const DatabaseError& error) {
            throw UserError("{}; this needs the database's owner", error.what());
        }
        std::size_t version = version_of(db);
        if (version == migrations.size()) return;
        while (version < migrations.size()) {
            db.define(migrations[version]);
            db.change("INSERT INTO schema_versions VALUES ($1)", {static_cast<Id>(++version)});
        }
        for (const std::string& role : db.roles_that_may("INSERT", "judgings"))
            grant_worker_rights(db, role);
    });
}

void expect_current_schema(Connection& db) {
    try {
        if (version_of(db) < migrations.size())
            throw UserError("the data is from an earlier olymp; upgrade the server first");
    } catch (const DatabaseError& error) {
        throw UserError(
            "{}; start `olymp serve` on it first, with --worker-role if workers have a role of "
            "their own",
            error.what());
    }
}

void grant_worker_rights(Connection& db, const std::string& role) {
    try {
        for (const char* rights : worker_rights)
            db.script(fmt::format(R"(GRANT {} TO "{}")", rights, replaced(role, R"(")", R"("")")));
    } catch (const DatabaseError& error) {
        throw UserError("--worker-role: {}", error.what());
    }
}

}  // namespace olymp::store
