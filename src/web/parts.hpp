// Pieces of template data that several pages share.
#pragma once

#include "store/results.hpp"
#include "web/call.hpp"

namespace olymp::web {

// In the server's time zone.
std::string format_moment(store::Moment moment, const char* pattern = "%d.%m.%Y %H:%M");

// An empty code means that it is waiting.
Json verdict_part(const Call& call, std::string_view code);
Json option_part(const std::string& value, const std::string& label, bool selected);
Json group_options(const Call& call, const std::string& selected);
Json submission_row(const Call& call, const store::Submission& submission);
Json submission_rows(const Call& call, const std::vector<store::Submission>& submissions);
Json contest_part(const Call& call, const store::Contest& contest);
std::string problem_url(const std::string& problem);
// Nothing while an inferred limit is yet to be measured.
std::optional<Duration> time_limit_of(const Call& call, const service::Listing& listing);
std::string title_of(const Call& call, const std::string& problem);

// Rows of the report on packages, which pages/packages.cpp makes.
Json packages_needing_attention(const Call& call, std::size_t most);

// A problem's id and title, with the marks that `cells` earn it.
Json problem_with_marks(const Call& call, const std::string& problem, const store::Cells& cells);

// The current page's URL with some of `kept` changed; an empty value drops one.
std::string url_with(const Call& call, const std::vector<std::string>& kept,
                     const std::map<std::string, std::string>& changes);

struct Paging {
    std::size_t first = 0;
    std::size_t end = 0;
    Json links;
};

// The items on the page that the query asks for.
Paging paginate(const Call& call, std::size_t count, std::size_t size,
                const std::vector<std::string>& kept);

// The contest whose id the path holds, or a 404.
store::Contest captured_contest(const Call& call);
std::string letter_of(std::size_t place);

}  // namespace olymp::web
