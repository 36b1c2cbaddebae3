#include "store/news.hpp"

namespace olymp::store {

Newsroom::Subscription Newsroom::subscribe(Topic topic, Listener listener) {
    const std::lock_guard lock(mutex_);
    const auto place = listeners_.emplace(listeners_.end(), topic, std::move(listener));
    return {nullptr, [this, place](void* /*nothing*/) {
                const std::lock_guard leaving(mutex_);
                listeners_.erase(place);
            }};
}

void Newsroom::deliver(News news) {
    const std::lock_guard lock(mutex_);
    for (const auto& [topic, listener] : listeners_) {
        if (topic == news.topic) listener(news.submission);
    }
}

void Newsroom::wake_all() {
    const std::lock_guard lock(mutex_);
    for (const auto& [topic, listener] : listeners_) listener(0);
}

}  // namespace olymp::store
