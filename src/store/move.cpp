#include "store/move.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "store/bulk_insert.hpp"
#include "store/postgres.hpp"
#include "store/schema.hpp"
#include "store/sqlite.hpp"

namespace olymp::store {
namespace {

struct Column {
    std::string name;
    std::string type;
};

// `bytes` keeps what the value points to.
Value value_in(const Row& row, int column, const std::string& type, std::string& bytes) {
    if (contains(type, "int")) return row.integer(column);
    if (contains(type, "double")) return row.real(column);
    bytes = row.text(column);
    return type == "text" ? Value(bytes) : Value(Binary{bytes});
}

std::size_t copy_table(Connection& from, Connection& to, const std::string& table) {
    if (to.integer(fmt::format("SELECT 1 FROM {} LIMIT 1", table)) != 0)
        throw UserError("the PostgreSQL database already has {}; move into a new one", table);
    const std::vector<Column> columns = from.all(
        "SELECT name, lower(type) FROM pragma_table_info($1)", {table}, [](const Row& row) {
            return Column{row.text(0), row.text(1)};
        });
    std::vector<Value> values(columns.size());
    std::vector<std::string> texts(columns.size());
    BulkInsert copy(to, table);
    std::size_t rows = 0;
    from.each("SELECT * FROM " + table, {}, [&](const Row& row) {
        for (int i = 0; i < std::ssize(columns); ++i)
            values[i] = value_in(row, i, columns[i].type, texts[i]);
        copy.add(Values(values));
        ++rows;
    });
    copy.flush();
    if (columns[0].name != "id") return rows;
    // Numbering goes on past deleted rows too, so that an old link never leads to a new thing.
    const Id last =
        std::max(from.integer("SELECT max(id) FROM " + table),
                 from.integer("SELECT seq FROM sqlite_sequence WHERE name = $1", {table}));
    to.script(fmt::format("ALTER TABLE {} ALTER id RESTART WITH {}", table, last + 1));
    return rows;
}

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
    const std::unique_ptr<Backend> postgres = postgres_held_alone(url);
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
        for (const std::string& table : tables) rows += copy_table(*from, *to, table);
    });
    mark_as_moved(data_folder, postgres->name());
    to->script(fmt::format("ANALYZE {}", fmt::join(tables, ", ")));
    return rows;
}

}  // namespace olymp::store
