#include "store/messages.hpp"

namespace olymp::store {
namespace {

// Takes the contest, the reader and the asker as $1 to $3. Leaving out what is not asked for lets
// the database use an index.
std::string question_condition(const QuestionFilter& filter) {
    return fmt::format("{} AND {} AND {}{}", filter.contest != 0 ? "contest_id = $1" : "$1 = 0",
                       filter.reader != 0 ? "(user_id = $2 OR for_all = 1)" : "$2 = 0",
                       filter.asker != 0 ? "user_id = $3" : "$3 = 0",
                       filter.unanswered ? " AND answer = ''" : "");
}

std::vector<Question> questions_where(Connection& db, const std::string& body,
                                      const std::string& condition, Values values) {
    return db.all(
        fmt::format("SELECT questions.id, contest_id, title, name, created, {0}, CASE WHEN {0} = "
                    "body THEN 0 ELSE 1 END, answer, for_all FROM questions JOIN users ON users.id "
                    "= user_id JOIN contests ON contests.id = contest_id WHERE {1} ORDER BY "
                    "questions.id DESC",
                    body, condition),
        values, [](const Row& row) {
            return Question{row.integer(0),      row.integer(1), row.text(2),
                            row.text(3),         row.integer(4), row.text(5),
                            row.integer(6) != 0, row.text(7),    row.integer(8) != 0};
        });
}

}  // namespace

void add_post(Connection& db, const std::string& problem, Id user, const std::string& body) {
    db.change("INSERT INTO posts (problem, user_id, created, body) VALUES ($1, $2, $3, $4)",
              {problem, user, now(), body});
}

std::vector<Post> posts_on(Connection& db, const std::string& problem, Id before, int most) {
    return db.all(
        "SELECT posts.id, user_id, name, teacher, created, body FROM posts JOIN users ON users.id "
        "= user_id WHERE problem = $1 AND ($2 = 0 OR posts.id < $2) ORDER BY posts.id DESC LIMIT "
        "$3",
        {problem, before, Id{most}}, [](const Row& row) {
            return Post{row.integer(0),      row.integer(1), row.text(2),
                        row.integer(3) != 0, row.integer(4), row.text(5)};
        });
}

std::optional<std::string> delete_post(Connection& db, Id post, Id author) {
    std::optional<std::string> problem;
    db.transaction([&] {
        problem =
            db.one("DELETE FROM posts WHERE id = $1 AND ($2 = 0 OR user_id = $2) RETURNING problem",
                   {post, author}, first_text);
    });
    return problem;
}

void ask(Connection& db, Id contest, Id user, const std::string& body) {
    db.change("INSERT INTO questions (contest_id, user_id, created, body) VALUES ($1, $2, $3, $4)",
              {contest, user, now(), body});
}

Id answer(Connection& db, Id question, const std::string& reply, bool for_all) {
    return db.change(
        "UPDATE questions SET answer = $2, for_all = $3 WHERE id = $1 RETURNING contest_id",
        {question, reply, Id{for_all}});
}

std::size_t count_questions(Connection& db, const QuestionFilter& filter) {
    return db.integer("SELECT count(*) FROM questions WHERE " + question_condition(filter),
                      {filter.contest, filter.reader, filter.asker});
}

std::vector<Question> list_questions(Connection& db, const QuestionFilter& filter,
                                     std::size_t first, std::size_t end) {
    const char* turns = filter.reader != 0
                            ? "row_number() OVER (PARTITION BY for_all ORDER BY id DESC)"
                            : "answer <> '', CASE WHEN answer = '' THEN row_number() OVER "
                              "(PARTITION BY user_id, answer = '' ORDER BY id DESC) ELSE 0 END";
    return questions_where(
        db, "substr(body, 1, 500)",
        fmt::format("questions.id IN (SELECT id FROM questions WHERE {} ORDER BY {}, id DESC LIMIT "
                    "$4 OFFSET $5)",
                    question_condition(filter), turns),
        {filter.contest, filter.reader, filter.asker, static_cast<Id>(end - first),
         static_cast<Id>(first)});
}

std::vector<Question> whole_question(Connection& db, const QuestionFilter& filter, Id question) {
    return questions_where(db, "body", question_condition(filter) + " AND questions.id = $4",
                           {filter.contest, filter.reader, filter.asker, question});
}

}  // namespace olymp::store
