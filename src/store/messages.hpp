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
    bool is_cut = false;  // a list has only the start of a long one
    std::string answer;
    bool for_all = false;
};

void ask(Connection& db, Id contest, Id user, const std::string& body);
// Returns the question's contest, or 0 if there is no such question.
Id answer(Connection& db, Id question, const std::string& reply, bool for_all);

// Which questions are meant. A 0 means any.
struct QuestionFilter {
    Id contest = 0;
    Id reader = 0;  // a pupil, who gets their own and those answered for all
    Id asker = 0;
    bool unanswered = false;
};

std::size_t count_questions(Connection& db, const QuestionFilter& filter);
// A page of them, the newest first. Pages are filled in turns, so that no flood hides the rest: a
// teacher's from each pupil's unanswered ones, and a pupil's from their own and those for all.
std::vector<Question> list_questions(Connection& db, const QuestionFilter& filter,
                                     std::size_t first, std::size_t end);
// That one in full, or none.
std::vector<Question> whole_question(Connection& db, const QuestionFilter& filter, Id question);

}  // namespace olymp::store
