#pragma once

#include "base/parallel.hpp"
#include "store/backend.hpp"

namespace olymp::store {

// An installation's data. Safe to use from many threads.
class Database {
public:
    explicit Database(std::unique_ptr<Backend> backend) : backend_(std::move(backend)) {}

    std::string name() const { return backend_->name(); }

    // Lends a connection to `use`, and returns what it does.
    template <typename Use>
    auto with(Use use) const {
        return connections_.lend(
            [this] { return backend_->connect(); },
            [&use](const std::unique_ptr<Connection>& db) { return use(*db); });
    }

    [[nodiscard]] Newsroom::Subscription subscribe(Topic topic, Newsroom::Listener listener) const {
        backend_->listen();
        return backend_->newsroom.subscribe(topic, std::move(listener));
    }

private:
    std::unique_ptr<Backend> backend_;
    Pool<std::unique_ptr<Connection>> connections_;
};

}  // namespace olymp::store
