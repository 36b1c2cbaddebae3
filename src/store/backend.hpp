#pragma once

#include "store/connection.hpp"

namespace olymp::store {

// One database, in SQLite or in PostgreSQL. It must outlive its connections.
class Backend {
public:
    virtual ~Backend() = default;

    virtual std::unique_ptr<Connection> connect() = 0;
    // From now on, passes what any connection announces to `newsroom`.
    virtual void listen() {}
    // Where it is, for a log: without any password.
    virtual std::string name() const = 0;

    Newsroom newsroom;
};

}  // namespace olymp::store
