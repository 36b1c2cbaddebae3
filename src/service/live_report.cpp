#include "service/live_report.hpp"

namespace olymp::service {

LiveReport::LiveReport(const Problem& problem, Coverage coverage, Publish publish)
    : publish_(std::move(publish)) {
    partial_.report.scoring = problem.scoring && coverage != Coverage::samples;
    for (const Group* group : problem.root.leaves()) {
        partial_.report.groups.push_back({.name = group->name,
                                          .title = group->title,
                                          .feedback = group->feedback,
                                          .max_score = group->max_score});
        if (coverage == Coverage::samples) break;
    }
    publish_if_due();
}

void LiveReport::add(const Event& event) {
    if (const auto* test = std::get_if<TestResult>(&event)) {
        GroupResult& group = partial_.report.groups[partial_.finished_groups];
        allowance_.charge(partial_.report.tests.emplace_back(*test), group.feedback);
        ++group.tests_run;
    } else if (const auto* group = std::get_if<GroupResult>(&event)) {
        partial_.report.groups[partial_.finished_groups++] = *group;
    } else {
        return;
    }
    has_news_ = true;
    publish_if_due();
}

void LiveReport::publish_if_due() {
    // Quick tests end a thousand a second, and no eye follows that.
    constexpr Duration shortest_pause = std::chrono::milliseconds(100);
    constexpr Duration pause_for_a_byte{10};  // 100 KB a second
    if (!has_news_ || std::chrono::steady_clock::now() < due_) return;
    const std::string record = to_record(partial_);
    publish_(record);
    has_news_ = false;
    due_ = std::chrono::steady_clock::now() +
           std::max(shortest_pause, pause_for_a_byte * std::ssize(record));
}

}  // namespace olymp::service
