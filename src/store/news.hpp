#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <mutex>

namespace olymp::store {

using Id = std::int64_t;

enum class Topic { jobs, submissions, wanted_packages };

// A hint to look at the database again.
struct News {
    Topic topic = Topic::jobs;
    Id submission = 0;  // 0 for any
};

// Hands news to this process's listeners. Safe to use from many threads.
class Newsroom {
public:
    using Listener = std::function<void(Id submission)>;
    // The listener is called until this goes. It must be quick, and leave the database alone.
    using Subscription = std::shared_ptr<void>;

    [[nodiscard]] Subscription subscribe(Topic topic, Listener listener);
    void deliver(News news);
    // For when some may have been missed.
    void wake_all();

private:
    std::mutex mutex_;
    std::list<std::pair<Topic, Listener>> listeners_;
};

}  // namespace olymp::store
