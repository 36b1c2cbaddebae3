// The one door to SQL. Statements keep to what SQLite and PostgreSQL share, with $1, $2, ... for
// values, which are never spliced into the text.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/files.hpp"
#include "base/parallel.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace olymp::store {

using Id = std::int64_t;
using Moment = std::int64_t;  // milliseconds since 1970, UTC

constexpr Moment second = 1000;
constexpr Moment minute = 60 * second;
constexpr Moment day = 24 * 60 * minute;

Moment now();

// Bytes that need not be text.
struct Binary {
    std::string_view bytes;
};

using Value = std::variant<std::int64_t, double, std::string_view, Binary>;
using Values = std::initializer_list<Value>;

// The current row of a query. NULL reads as 0 or as empty.
class Row {
public:
    explicit Row(sqlite3_stmt* statement) : statement_(statement) {}
    std::int64_t integer(int column) const;
    double real(int column) const;
    std::string text(int column) const;

private:
    sqlite3_stmt* statement_;
};

enum class Durability {
    on_disk,  // survives a power cut once the transaction returns
    eventual  // for work that would simply be done again
};

// For one thread at a time. Every method throws a JudgeError if the database fails.
class Connection {
public:
    Connection(const fs::path& file, std::mutex& writers);

    void each(const std::string& sql, Values values, const std::function<void(const Row&)>& visit);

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

    // Several statements, without values.
    void script(const std::string& sql);

private:
    void expect(bool succeeded) const;

    std::mutex& writers_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> statements_;
};

// An installation's data, brought up to the current schema. Safe to use from many threads.
class Database {
public:
    // Makes the folder and the database if they are missing.
    explicit Database(const fs::path& folder);
    static fs::path file_in(const fs::path& folder) { return folder / "olymp.sqlite"; }

    template <typename Use>
    auto with(Use use) const {
        return connections_.lend([this] { return Connection(file_, writers_); }, use);
    }

private:
    fs::path file_;
    // SQLite would make rival writers sleep and retry; this hands the turn straight on.
    mutable std::mutex writers_;
    Pool<Connection> connections_;
};

}  // namespace olymp::store
