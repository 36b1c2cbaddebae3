#include "store/database.hpp"

#include <fcntl.h>
#include <sqlite3.h>

#include <chrono>
#include <cstring>

#include "base/error.hpp"
#include "store/schema.hpp"

namespace olymp::store {
namespace {

struct Binder {
    sqlite3_stmt* statement;
    int index;

    int operator()(std::int64_t value) const {
        return ::sqlite3_bind_int64(statement, index, value);
    }
    int operator()(double value) const { return ::sqlite3_bind_double(statement, index, value); }
    // A null pointer would bind NULL.
    int operator()(std::string_view value) const {
        return ::sqlite3_bind_text64(statement, index, value.empty() ? "" : value.data(),
                                     value.size(), nullptr, SQLITE_UTF8);
    }
    int operator()(Binary value) const {
        return ::sqlite3_bind_blob64(statement, index,
                                     value.bytes.empty() ? "" : value.bytes.data(),
                                     value.bytes.size(), nullptr);
    }
};

}  // namespace

Moment now() {
    return std::chrono::duration_cast<std::chrono::milliseconds>(
               std::chrono::system_clock::now().time_since_epoch())
        .count();
}

std::int64_t Row::integer(int column) const {
    return ::sqlite3_column_int64(statement_, column);
}

double Row::real(int column) const {
    return ::sqlite3_column_double(statement_, column);
}

std::string Row::text(int column) const {
    const auto* bytes = static_cast<const char*>(::sqlite3_column_blob(statement_, column));
    return bytes == nullptr ? "" : std::string(bytes, ::sqlite3_column_bytes(statement_, column));
}

Connection::Connection(const fs::path& file, std::mutex& writers)
    : writers_(writers), handle_(nullptr, ::sqlite3_close) {
    sqlite3* handle = nullptr;
    const int status = ::sqlite3_open_v2(file.c_str(), &handle,
                                         SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(handle);
    expect(status == SQLITE_OK);
    script("PRAGMA busy_timeout = 30000; PRAGMA foreign_keys = ON");
}

void Connection::expect(bool succeeded) const {
    if (!succeeded) throw JudgeError("the database failed: {}", ::sqlite3_errmsg(handle_.get()));
}

void Connection::script(const std::string& sql) {
    expect(::sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK);
}

void Connection::each(const std::string& sql, Values values,
                      const std::function<void(const Row&)>& visit) {
    auto known = statements_.find(sql);
    if (known == statements_.end()) {
        sqlite3_stmt* prepared = nullptr;
        expect(::sqlite3_prepare_v2(handle_.get(), sql.c_str(), -1, &prepared, nullptr) ==
               SQLITE_OK);
        known = statements_.try_emplace(sql, prepared, ::sqlite3_finalize).first;
    }
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(known->second.get(),
                                                                          ::sqlite3_reset);
    int number = 0;
    for (const Value& value : values) {
        const int index =
            ::sqlite3_bind_parameter_index(statement.get(), fmt::format("${}", ++number).c_str());
        if (index > 0) expect(std::visit(Binder{statement.get(), index}, value) == SQLITE_OK);
    }
    int status = 0;
    while ((status = ::sqlite3_step(statement.get())) == SQLITE_ROW) visit(Row(statement.get()));
    expect(status == SQLITE_DONE);
}

std::int64_t Connection::integer(const std::string& sql, Values values) {
    return one(sql, values, [](const Row& row) { return row.integer(0); }).value_or(0);
}

std::int64_t Connection::change(const std::string& sql, Values values, Durability durability) {
    std::int64_t result = 0;
    transaction([&] { result = integer(sql, values); }, durability);
    return result;
}

void Connection::transaction(const std::function<void()>& work, Durability durability) {
    if (::sqlite3_get_autocommit(handle_.get()) == 0) return work();
    const std::lock_guard turn(writers_);
    script(fmt::format("PRAGMA synchronous = {}; BEGIN IMMEDIATE",
                       durability == Durability::on_disk ? "FULL" : "NORMAL"));
    try {
        work();
        script("COMMIT");
    } catch (...) {
        ::sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

Database::Database(const fs::path& folder) : file_(file_in(folder)) {
    std::error_code reported_below;
    fs::create_directories(folder, reported_below);
    // It holds password hashes and pupils' work; SQLite gives its other files the same mode.
    // Closing a descriptor drops a process's locks, so an existing file is never opened here.
    if (!Fd(::open(file_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600)) &&
        errno != EEXIST) {
        throw UserError("cannot use {} for the data: {}", folder.string(), std::strerror(errno));
    }
    with([](Connection& db) {
        db.script("PRAGMA journal_mode = WAL");
        return migrate(db);
    });
}

}  // namespace olymp::store
