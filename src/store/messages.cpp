#include "store/messages.hpp"

namespace olymp::store {
namespace {

std::vector<Question> questions_where(Connection& db, const std::string& condition, Values values) {
    return db.all(
        "SELECT questions.id, contest_id, title, name, created, body, answer, for_all FROM "
        "questions JOIN users ON users.id = user_id JOIN contests ON contests.id = contest_id "
        "WHERE " +
            condition + " ORDER BY questions.id DESC LIMIT 500",
        values, [](const Row& row) {
            return Question{row.integer(0), row.integer(1), row.text(2), row.text(3),
                            row.integer(4), row.text(5),    row.text(6), row.integer(7) != 0};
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

std::vector<Question> questions_in(Connection& db, Id contest, Id reader) {
    return questions_where(db, "contest_id = $1 AND ($2 = 0 OR user_id = $2 OR for_all = 1)",
                           {contest, reader});
}

std::vector<Question> open_questions(Connection& db) {
    return questions_where(db, "answer = ''", {});
}

}  // namespace olymp::store
