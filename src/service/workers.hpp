#pragma once

#include "service/fitness.hpp"
#include "service/routine.hpp"
#include "service/tasks.hpp"
#include "store/queue.hpp"

namespace olymp::service {

// Threads that take jobs off the queue: `judges` of them judge, and one looks for counterexamples.
// Their programs run below the server's priority, and the search's only on cores that are idle.
class Workers {
public:
    // Whether other machines may be at work too, and can be left the languages that this one lacks.
    enum class Company { none, others };

    // The database must outlive the workers.
    Workers(const store::Database& database, Supply supply, int judges, Company company);

private:
    class Lease;

    bool judge_one(bool rejudging);
    bool explain_one();
    bool renew_leases();
    std::optional<store::Job> claim(std::string_view task, bool rejudging);
    store::Assignment assignment_of(const store::Job& job) const;
    Package package_for(const std::string& problem) const;
    void hand_in(const store::Job& job,
                 const std::function<bool(store::Connection&)>& finish) const;

    const store::Database& database_;
    const Supply supply_;
    const Company company_;
    const Toolchain judging_;
    const Toolchain searching_;
    Fitness fitness_{judging_};
    std::mutex claiming_;  // so that one piece of news takes one connection
    std::mutex holding_;
    std::list<store::Job> held_;
    Routine renewer_;
    Routine judges_;
    Routine searcher_;
    std::jthread preparer_;
    store::Newsroom::Subscription new_jobs_;
};

// With one, a single slow solution would hold up everybody.
inline int usual_judges() {
    return std::max(2, core_count());
}

}  // namespace olymp::service
