#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace olymp::web {

// A few threads with a queue of their own, so that one kind of work never waits behind another.
// The client that has used it least of late goes first, however much work the others have posted.
class Lane {
public:
    struct Shape {
        int threads;
        // How many of them may be working for clients that have taken more than their share.
        int threads_for_greedy;
        int niceness = 0;
    };

    explicit Lane(Shape shape);

    // The work may be dropped once its `purpose` has gone.
    void post(const std::string& client, std::weak_ptr<void> purpose, std::function<void()> work);

private:
    using Clock = std::chrono::steady_clock;

    struct Task {
        std::weak_ptr<void> purpose;
        std::function<void()> work;
    };
    struct Client {
        // When the time that it has used will have been made up for.
        Clock::time_point even_at;
        std::list<Task> waiting;
        int running = 0;

        bool is_greedy(Clock::time_point now) const;
        void charge(Clock::time_point started, Clock::time_point finished);
    };

    Client* next_in_turn(Clock::time_point now);
    void work_through(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::map<std::string, Client> clients_;
    int left_for_greedy_;
    std::vector<std::jthread> threads_;
};

}  // namespace olymp::web
