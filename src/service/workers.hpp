#pragma once

#include "service/tasks.hpp"
#include "store/queue.hpp"

namespace olymp::service {

// Threads that take jobs off the queue: several judge, and one looks for counterexamples. Their
// programs run below the server's priority, and the search's only on cores that are idle.
class Workers {
public:
    // The first three must outlive the workers.
    Workers(const store::Database& database, const Catalog& catalog, Live& live, int judges);

    // Call after adding a job.
    void wake();
    const Toolchain& toolchain() const { return judging_; }

private:
    void serve(std::string_view task, const std::stop_token& stop);
    bool do_one(store::Connection& db, std::string_view task);
    void renew_leases(const std::stop_token& stop);

    const store::Database& database_;
    const Catalog& catalog_;
    Live& live_;
    const Toolchain judging_;
    const Toolchain searching_;

    std::mutex mutex_;
    std::condition_variable_any news_;
    std::uint64_t wakings_ = 0;
    std::map<std::thread::id, store::Job> held_;
    std::vector<std::jthread> threads_;
};

}  // namespace olymp::service
