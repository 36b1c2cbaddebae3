// Discussions under problems, and questions to the teacher in contests.
#pragma once

#include "store/connection.hpp"

namespace olymp::store {

struct Post {
    Id id = 0;
    Id user = 0;
    std::string user_name;
    bool by_teacher = false;
    Moment created = 0;
    std::string body;
};

void add_post(Connection& db, const std::string& problem, Id user, const std::string& body);
// The newest first. A `before` of 0 means none.
std::vector<Post> posts_on(Connection& db, const std::string& problem, Id before, int most);
// Returns the post's problem, or nothing if `author` (0 for any) has no such post.
std::optional<std::string> delete_post(Connection& db, Id post, Id author);

struct Question {
    Id id = 0;
    Id contest = 0;
    std::string contest_title;
    std::string user_name;
    Moment created = 0;
    std::string body;
    std::string answer;
    bool for_all = false;
};

void ask(Connection& db, Id contest, Id user, const std::string& body);
// Returns the question's contest, or 0 if there is no such question.
Id answer(Connection& db, Id question, const std::string& reply, bool for_all);
// The reader's own and those answered for all; every one if the reader is 0.
std::vector<Question> questions_in(Connection& db, Id contest, Id reader);
std::vector<Question> open_questions(Connection& db);

}  // namespace olymp::store
