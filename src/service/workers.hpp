#pragma once

#include "service/dispatcher.hpp"
#include "service/fitness.hpp"
#include "service/leases.hpp"
#include "service/tasks.hpp"

namespace olymp::service {

// Takes jobs off the queue: judgings into `slots` Slots, and searches for counterexamples into one.
// Their programs run below the server's priority, and the search's only on cores that are idle.
class Workers {
public:
    // Whether other machines may be at work too, and can be left the languages that this one lacks.
    enum class Company { none, others };

    // The database must outlive the workers.
    Workers(const store::Database& database, Supply supply, int slots, Company company);

private:
    Dispatcher::Work take_judging();
    Dispatcher::Work take_search();
    void publish(const store::Job& job, const std::string& record) const;
    void judge(const store::Job& job, Slots::Place& place);
    void search(const store::Job& job, Slots::Place& place);
    Leases::Held claim(std::string_view task, bool rejudging);
    store::Assignment assignment_of(const store::Job& job) const;
    Package package_for(const std::string& problem) const;

    const store::Database& database_;
    const Supply supply_;
    const int slots_;
    const Company company_;
    const Toolchain judging_;
    Fitness fitness_{judging_};
    Leases leases_;
    Dispatcher judges_;
    Dispatcher searchers_;
    Routine restrainer_;
    Routine preparer_;
    store::Newsroom::Subscription new_jobs_;
};

// With one, none would be left for fresh work during a rejudge.
inline int usual_judges() {
    return std::max(2, core_count());
}

}  // namespace olymp::service
