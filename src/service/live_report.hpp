#pragma once

#include "judge/data_allowance.hpp"
#include "judge/judge.hpp"
#include "service/record.hpp"

namespace olymp::service {

// Follows a judging, and publishes its record so far. That stays cheap however many tests there
// are: it quotes only a little of them, and the longer it is, the less often it is published.
class LiveReport {
public:
    using Publish = std::function<void(const std::string& record)>;

    // Publishes the list of groups at once.
    LiveReport(const Problem& problem, Coverage coverage, Publish publish);

    // Both are for the judging thread, except that Progress is ignored from any.
    void add(const Event& event);
    void publish_if_due();

private:
    Publish publish_;
    PartialReport partial_;
    DataAllowance allowance_{4 * kib};
    bool has_news_ = true;
    std::chrono::steady_clock::time_point due_;
};

}  // namespace olymp::service
