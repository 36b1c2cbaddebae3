#include "store/move.hpp"

#include <algorithm>
#include <deque>

#include "base/text.hpp"
#include "store/postgres.hpp"
#include "store/schema.hpp"
#include "store/sqlite.hpp"

namespace olymp::store {
namespace {

struct Column {
    std::string name;
    std::string type;
};

// Sends rows many at a time: a round trip for each would take minutes.
class TableCopier {
public:
    TableCopier(Connection& from, Connection& to, std::string table)
        : from_(from),
          to_(to),
          table_(std::move(table)),
          columns_(from.all("SELECT name, lower(type) FROM pragma_table_info($1)", {table_},
                            [](const Row& row) {
                                return Column{row.text(0), row.text(1)};
                            })) {}

    std::size_t run() {
        if (to_.integer(fmt::format("SELECT 1 FROM {} LIMIT 1", table_)) != 0)
            throw UserError("the PostgreSQL database already has {}; move into a new one", table_);
        std::size_t rows = 0;
        from_.each("SELECT * FROM " + table_, {}, [&](const Row& row) {
            add(row);
            if (++rows % 100 == 0 || bytes_ > 8 * mib) flush();
        });
        flush();
        if (columns_[0].name == "id") continue_numbering();
        return rows;
    }

private:
    void add(const Row& row) {
        for (int i = 0; i < std::ssize(columns_); ++i) {
            const std::string& type = columns_[i].type;
            if (type == "text" || type == "blob") {
                const std::string_view bytes = texts_.emplace_back(row.text(i));
                bytes_ += bytes.size();
                values_.push_back(type == "text" ? Value(bytes) : Value(Binary{bytes}));
            } else {
                values_.push_back(contains(type, "int") ? Value(row.integer(i))
                                                        : Value(row.real(i)));
            }
        }
    }

    void flush() {
        if (values_.empty()) return;
        std::string sql = fmt::format("INSERT INTO {} VALUES (", table_);
        for (std::size_t i = 0; i < values_.size(); ++i)
            sql += fmt::format("{}${}",
                               i == 0                     ? ""
                               : i % columns_.size() == 0 ? "), ("
                                                          : ", ",
                               i + 1);
        to_.change(sql + ")", Values(values_));
        values_.clear();
        texts_.clear();
        bytes_ = 0;
    }

    // Past deleted rows too, so that an old link never leads to a new thing.
    void continue_numbering() {
        const Id last =
            std::max(from_.integer("SELECT max(id) FROM " + table_),
                     from_.integer("SELECT seq FROM sqlite_sequence WHERE name = $1", {table_}));
        to_.script(fmt::format("ALTER TABLE {} ALTER id RESTART WITH {}", table_, last + 1));
    }

    Connection& from_;
    Connection& to_;
    std::string table_;
    std::vector<Column> columns_;
    std::vector<Value> values_;
    std::deque<std::string> texts_;  // what the values point to
    Bytes bytes_ = 0;
};

void list_after_its_parents(Connection& db, const std::string& table,
                            std::vector<std::string>& listed) {
    if (std::ranges::count(listed, table) > 0) return;
    for (const std::string& parent :
         db.all(R"(SELECT "table" FROM pragma_foreign_key_list($1))", {table}, first_text))
        list_after_its_parents(db, parent, listed);
    listed.push_back(table);
}

}  // namespace

std::size_t move_to_postgres(const fs::path& data_folder, const std::string& url) {
    const std::unique_ptr<Backend> sqlite = sqlite_held_alone(data_folder);
    const std::unique_ptr<Backend> postgres = postgres_at(url);
    const std::unique_ptr<Connection> from = sqlite->connect();
    const std::unique_ptr<Connection> to = postgres->connect();
    migrate(*from);
    std::vector<std::string> tables;
    for (const std::string& table :
         from->all("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE "
                   "'sqlite%' AND name <> 'schema_versions'",
                   {}, first_text))
        list_after_its_parents(*from, table, tables);
    std::size_t rows = 0;
    to->transaction([&] {
        migrate(*to);
        for (const std::string& table : tables) rows += TableCopier(*from, *to, table).run();
    });
    to->script(fmt::format("ANALYZE {}", fmt::join(tables, ", ")));
    return rows;
}

}  // namespace olymp::store
