#include "web/lane.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace olymp::web {

Lane::Lane(Shape shape) : left_for_greedy_(shape.threads_for_greedy) {
    for (int i = 0; i < shape.threads; ++i) {
        threads_.emplace_back([this, niceness = shape.niceness](const std::stop_token& stop) {
            if (niceness > 0)
                ::setpriority(PRIO_PROCESS, ::gettid(), niceness);  // on Linux, a thread's own
            work_through(stop);
        });
    }
}

void Lane::post(const std::string& client, std::weak_ptr<void> purpose,
                std::function<void()> work) {
    const std::lock_guard lock(mutex_);
    std::list<Task>& waiting =
        clients_.try_emplace(client, Client{Clock::now()}).first->second.waiting;
    while (!waiting.empty() && waiting.front().purpose.expired()) waiting.pop_front();
    waiting.push_back({std::move(purpose), std::move(work)});
    posted_.notify_one();
}

// A client's share is a tenth of a thread. One that is a second ahead of that is greedy, and one
// that stops is forgiven within a few seconds.
bool Lane::Client::is_greedy(Clock::time_point now) const {
    return even_at > now + std::chrono::seconds(1);
}

void Lane::Client::charge(Clock::time_point started, Clock::time_point finished) {
    even_at = std::min(std::max(even_at, started) + 10 * (finished - started),
                       finished + std::chrono::seconds(5));
}

Lane::Client* Lane::next_in_turn(Clock::time_point now) {
    std::erase_if(clients_, [now](const auto& named) {
        const Client& client = named.second;
        return client.waiting.empty() && client.running == 0 && client.even_at <= now;
    });
    const auto rank = [](const Client& client) {
        return std::pair(client.running, client.even_at);
    };
    Client* next = nullptr;
    for (auto& [name, client] : clients_) {
        if (client.waiting.empty() || (client.is_greedy(now) && left_for_greedy_ == 0)) continue;
        if (next == nullptr || rank(client) < rank(*next)) next = &client;
    }
    return next;
}

void Lane::work_through(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    Clock::time_point now;
    Client* client = nullptr;
    const auto find_work = [&] {
        now = Clock::now();
        client = next_in_turn(now);
        return client != nullptr;
    };
    while (posted_.wait(lock, stop, find_work)) {
        const Task task = std::move(client->waiting.front());
        client->waiting.pop_front();
        const int greedy = client->is_greedy(now) ? 1 : 0;
        left_for_greedy_ -= greedy;
        ++client->running;
        lock.unlock();
        task.work();
        lock.lock();
        --client->running;
        left_for_greedy_ += greedy;
        client->charge(now, Clock::now());
    }
}

}  // namespace olymp::web
