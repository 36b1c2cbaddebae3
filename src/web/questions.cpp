#include "web/questions.hpp"

#include "web/parts.hpp"

namespace olymp::web {

Json questions_part(const Call& call, const store::QuestionFilter& filter) {
    constexpr std::size_t page_size = 50;
    Json part{{"questions", Json::array()}};
    std::vector<store::Question> questions;
    if (const Id named = parse_id(call.request.query["question"])) {
        questions = store::whole_question(call.db, filter, named);
        if (questions.empty()) refuse_missing();
        part["one_question"] = true;
    } else {
        const Paging paging =
            paginate(call, store::count_questions(call.db, filter), page_size, {});
        questions = store::list_questions(call.db, filter, paging.first, paging.end);
        part["pages"] = paging.links;
    }
    for (const store::Question& question : questions) {
        part["questions"].push_back(
            {{"id", question.id},
             {"question_url",
              fmt::format("/contests/{}?question={}#questions", question.contest, question.id)},
             {"contest_title", question.contest_title},
             {"user", call.is_teacher() ? question.user_name : ""},
             {"when", format_moment(question.created)},
             {"body", question.body},
             {"cut", question.is_cut},
             {"answer", question.answer},
             {"public", question.for_all}});
    }
    return part;
}

}  // namespace olymp::web
