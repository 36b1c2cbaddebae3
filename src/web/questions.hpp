#pragma once

#include "store/messages.hpp"
#include "web/call.hpp"

namespace olymp::web {

// The template data of the page of questions that the query asks for, or of the one that it names.
Json questions_part(const Call& call, const store::QuestionFilter& filter);

}  // namespace olymp::web
