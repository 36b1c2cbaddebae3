// The one door to SQL. Statements keep to what SQLite and PostgreSQL share, with $1, $2, ... for
// values, which are never spliced into the text.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "base/error.hpp"
#include "store/news.hpp"

namespace olymp::store {

using Moment = std::int64_t;  // milliseconds since 1970, UTC

constexpr Moment second = 1000;
constexpr Moment minute = 60 * second;
constexpr Moment day = 24 * 60 * minute;

Moment now();

// It may pass, so it is never a submission's verdict.
class DatabaseError : public JudgeError {
public:
    using JudgeError::JudgeError;
};

// Bytes that need not be text.
struct Binary {
    std::string_view bytes;
};

using Value = std::variant<std::int64_t, double, std::string_view, Binary>;

// A braced list lasts until the end of the call.
struct Values : std::span<const Value> {
    Values(std::initializer_list<Value> list = {}) : span(list.begin(), list.size()) {}
    explicit Values(const std::vector<Value>& list) : span(list) {}
};

// The current row of a query. NULL reads as 0 or as empty.
class Row {
public:
    virtual std::int64_t integer(int column) const = 0;
    virtual double real(int column) const = 0;
    virtual std::string text(int column) const = 0;

protected:
    ~Row() = default;
};

enum class Durability {
    on_disk,  // survives a power cut once the transaction returns
    eventual  // for work that would simply be done again
};

constexpr Id everybody = 0;

// For one thread at a time. Every method throws a DatabaseError if the database fails.
class Connection {
public:
    virtual ~Connection() = default;

    virtual void each(const std::string& sql, Values values,
                      const std::function<void(const Row&)>& visit) = 0;
    // Several statements, without values.
    virtual void script(const std::string& sql) = 0;
    // The same for tables and indexes, which are written in SQLite's dialect.
    virtual void define(const std::string& sql) = 0;
    // Those that were granted a right on a table, its owner aside. SQLite has none.
    virtual std::vector<std::string> roles_that_may(std::string_view right,
                                                    std::string_view table) = 0;
    // The one clock that all the machines share.
    virtual Moment clock() = 0;

    // These two are for inside a transaction.
    // Keeps out, until it ends, those who ask for the same user or for `everybody`. Call it before
    // writing anything, or two transactions may wait for each other.
    virtual void lock_results(Id user) = 0;
    // Listeners hear of it once the transaction is committed.
    virtual void announce(News news) = 0;

    template <typename Read>
    auto all(const std::string& sql, Values values, Read read) {
        std::vector<std::invoke_result_t<Read, const Row&>> items;
        each(sql, values, [&](const Row& row) { items.push_back(read(row)); });
        return items;
    }

    template <typename Read>
    auto one(const std::string& sql, Values values, Read read) {
        std::optional<std::invoke_result_t<Read, const Row&>> item;
        each(sql, values, [&](const Row& row) { item = read(row); });
        return item;
    }

    // The first column of the last row, or 0 if there are no rows.
    std::int64_t integer(const std::string& sql, Values values = {});
    // The same for a statement that writes, in a transaction of its own unless inside one.
    std::int64_t change(const std::string& sql, Values values = {},
                        Durability durability = Durability::on_disk);
    // Rolls back if `work` throws. A nested call joins the outer transaction.
    void transaction(const std::function<void()>& work,
                     Durability durability = Durability::on_disk);

protected:
    bool in_transaction() const { return in_transaction_; }

private:
    virtual void atomically(const std::function<void()>& work, Durability durability) = 0;

    bool in_transaction_ = false;
};

inline std::string first_text(const Row& row) {
    return row.text(0);
}
inline std::int64_t first_integer(const Row& row) {
    return row.integer(0);
}

}  // namespace olymp::store
