#pragma once

#include <mutex>
#include <string>
#include <unordered_map>

#include "store/database.hpp"

namespace olymp::web {

// Counts events by key within the current minute. Safe to use from many threads.
class RateLimit {
public:
    explicit RateLimit(int per_minute) : per_minute_(per_minute) {}

    // False if this one is over the limit.
    bool admit(const std::string& key) {
        const std::lock_guard lock(mutex_);
        if (store::now() - started_ >= store::minute) {
            started_ = store::now();
            counts_.clear();
        }
        return ++counts_[key] <= per_minute_;
    }

    void forget(const std::string& key) {
        const std::lock_guard lock(mutex_);
        counts_.erase(key);
    }

    int per_minute() const { return per_minute_; }

private:
    int per_minute_;
    std::mutex mutex_;
    store::Moment started_ = 0;
    std::unordered_map<std::string, int> counts_;
};

}  // namespace olymp::web
