#include "store/sqlite.hpp"

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/file.h>

#include <cstring>
#include <map>
#include <thread>

#include "base/text.hpp"
#include "store/data_files.hpp"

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

class SqliteRow final : public Row {
public:
    explicit SqliteRow(sqlite3_stmt* statement) : statement_(statement) {}

    std::int64_t integer(int column) const override {
        return ::sqlite3_column_int64(statement_, column);
    }
    double real(int column) const override { return ::sqlite3_column_double(statement_, column); }
    std::string text(int column) const override {
        const auto* bytes = static_cast<const char*>(::sqlite3_column_blob(statement_, column));
        return bytes == nullptr ? ""
                                : std::string(bytes, ::sqlite3_column_bytes(statement_, column));
    }

private:
    sqlite3_stmt* statement_;
};

class SqliteConnection final : public Connection {
public:
    SqliteConnection(const fs::path& file, std::mutex& writers, Newsroom& newsroom)
        : writers_(writers), newsroom_(newsroom), handle_(nullptr, ::sqlite3_close) {
        sqlite3* handle = nullptr;
        const int status = ::sqlite3_open_v2(file.c_str(), &handle,
                                             SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
        handle_.reset(handle);
        expect(status == SQLITE_OK);
        script("PRAGMA busy_timeout = 30000; PRAGMA foreign_keys = ON");
    }

    void each(const std::string& sql, Values values,
              const std::function<void(const Row&)>& visit) override {
        auto known = statements_.find(sql);
        if (known == statements_.end()) {
            // With one writer at a time, there is nothing to skip.
            const std::string own = replaced(sql, "FOR UPDATE SKIP LOCKED", "");
            sqlite3_stmt* prepared = nullptr;
            expect(::sqlite3_prepare_v2(handle_.get(), own.c_str(), -1, &prepared, nullptr) ==
                   SQLITE_OK);
            known = statements_.try_emplace(sql, prepared, ::sqlite3_finalize).first;
        }
        const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(known->second.get(),
                                                                              ::sqlite3_reset);
        int number = 0;
        for (const Value& value : values) {
            const int index = ::sqlite3_bind_parameter_index(statement.get(),
                                                             fmt::format("${}", ++number).c_str());
            if (index > 0) expect(std::visit(Binder{statement.get(), index}, value) == SQLITE_OK);
        }
        int status = 0;
        while ((status = ::sqlite3_step(statement.get())) == SQLITE_ROW)
            visit(SqliteRow(statement.get()));
        expect(status == SQLITE_DONE);
    }

    void script(const std::string& sql) override {
        expect(::sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK);
    }

    void define(const std::string& sql) override { script(sql); }
    std::vector<std::string> roles_that_may(std::string_view /*right*/,
                                            std::string_view /*table*/) override {
        return {};
    }
    Moment clock() override { return now(); }
    void lock_results(Id /*user*/) override {}  // a transaction keeps out every other writer
    void announce(News news) override { unsent_.push_back(news); }

private:
    void atomically(const std::function<void()>& work, Durability durability) override {
        unsent_.clear();
        std::unique_lock turn(writers_);
        script(fmt::format("PRAGMA synchronous = {}; BEGIN IMMEDIATE",
                           durability == Durability::on_disk ? "FULL" : "NORMAL"));
        try {
            work();
            script("COMMIT");
        } catch (...) {
            ::sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
            throw;
        }
        turn.unlock();
        for (const News& news : unsent_) newsroom_.deliver(news);
    }

    void expect(bool succeeded) const {
        if (!succeeded)
            throw DatabaseError("the database failed: {}", ::sqlite3_errmsg(handle_.get()));
    }

    std::mutex& writers_;
    Newsroom& newsroom_;
    std::vector<News> unsent_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> statements_;
};

class Sqlite final : public Backend {
public:
    explicit Sqlite(fs::path file, Fd folder_lock = {})
        : file_(std::move(file)), folder_lock_(std::move(folder_lock)) {}

    std::unique_ptr<Connection> connect() override {
        return std::make_unique<SqliteConnection>(file_, writers_, newsroom);
    }
    std::string name() const override { return file_.parent_path(); }

private:
    fs::path file_;
    Fd folder_lock_;
    // SQLite would make rival writers sleep and retry; this hands the turn straight on.
    std::mutex writers_;
};

// It waits a moment, for a server that has only just been killed.
std::unique_ptr<Backend> sqlite_locked(const fs::path& folder) {
    Fd lock(::open(folder.c_str(), O_RDONLY | O_CLOEXEC));
    for (int tries = 0; ::flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         ++tries) {
        if (tries == 100)
            throw UserError("another olymp is using {}; stop it first", folder.string());
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    refuse_if_moved(folder);
    return std::make_unique<Sqlite>(sqlite_file_in(folder), std::move(lock));
}

}  // namespace

std::unique_ptr<Backend> sqlite_in(const fs::path& folder) {
    create_data_folder(folder);
    // SQLite gives its other files the same mode and owner.
    // Closing a descriptor drops a process's locks, so an existing file is never opened here.
    if (!create_data_file(sqlite_file_in(folder)) && errno != EEXIST)
        throw UserError("cannot use {} for the data: {}", folder.string(), std::strerror(errno));
    std::unique_ptr<Backend> backend = sqlite_locked(folder);
    backend->connect()->script("PRAGMA journal_mode = WAL");
    return backend;
}

std::unique_ptr<Backend> sqlite_held_alone(const fs::path& folder) {
    if (!fs::is_regular_file(sqlite_file_in(folder)))
        throw UserError("there is no {}", sqlite_file_in(folder).string());
    return sqlite_locked(folder);
}

void mark_as_moved(const fs::path& folder, const std::string& new_place) {
    const Fd mark = create_data_file(folder / "moved");
    write_all(checked(mark.get(), "marking the data as moved"), new_place);
}

void refuse_if_moved(const fs::path& folder) {
    const fs::path mark = folder / "moved";
    if (std::error_code unreadable; fs::is_regular_file(mark, unreadable))
        throw UserError("this data has moved to {}; to use the old copy, delete {}",
                        read_file(mark), mark.string());
}

std::unique_ptr<Backend> sqlite_at(const fs::path& file) {
    return std::make_unique<Sqlite>(file);
}

}  // namespace olymp::store
