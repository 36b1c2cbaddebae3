#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <variant>
#include <vector>

#include "judge/report.hpp"

namespace olymp {

// Judges tests ahead of a reader who takes the results in order. The reader can be written as if
// there were one core, so the outcome never depends on how many there are.
class Lookahead {
public:
    using Work = std::function<TestResult(std::size_t, const std::stop_token&)>;

    Lookahead(std::size_t count, int threads, Work work);
    ~Lookahead();

    // Waits for one result, or rethrows its failure. Earlier tests not yet taken are given up.
    // Precondition: the indices rise from call to call.
    TestResult take(std::size_t index);

private:
    void work_through();
    void give_up_before(std::size_t index);

    std::size_t count_;
    Work work_;
    std::mutex mutex_;
    std::condition_variable finished_;
    std::size_t next_ = 0;
    std::map<std::size_t, std::stop_source> running_;
    std::map<std::size_t, std::variant<TestResult, std::exception_ptr>> results_;
    std::vector<std::jthread> threads_;
};

}  // namespace olymp
