#pragma once

#include <deque>

#include "store/connection.hpp"

namespace olymp::store {

// Sends a table's rows many at a time: with PostgreSQL, each statement is a round trip.
class BulkInsert {
public:
    BulkInsert(Connection& db, std::string table) : db_(db), table_(std::move(table)) {}

    // Copies what the values point to.
    void add(Values row);
    // Call it after the last row.
    void flush();

private:
    Connection& db_;
    std::string table_;
    std::size_t rows_ = 0;
    std::vector<Value> values_;
    std::deque<std::string> texts_;
    std::size_t bytes_ = 0;
};

}  // namespace olymp::store
