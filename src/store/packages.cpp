#include "store/packages.hpp"
#include "base/digest.hpp"
#include "base/text.hpp"

namespace olymp::store {
namespace {

constexpr Bytes part_size = mib;

}  // namespace

Offer offer_for(Connection& db, const std::string& problem) {
    const auto offer = db.one("SELECT package, failure FROM offers WHERE problem = $1", {problem},
                              [](const Row& row) {
                                  return Offer{row.text(0), row.text(1)};
                              });
    if (offer) return *offer;
    db.transaction(
        [&] {
            db.change("INSERT INTO offers (problem) VALUES ($1) ON CONFLICT DO NOTHING", {problem});
            db.announce({Topic::wanted_packages});
        },
        Durability::eventual);
    return {};
}

std::vector<std::string> wanted_problems(Connection& db) {
    return db.all("SELECT problem FROM offers WHERE package = '' AND failure = ''", {}, first_text);
}

void make_offer(Connection& db, const std::string& problem, const Offer& offer) {
    db.change("UPDATE offers SET package = $2, failure = $3 WHERE problem = $1",
              {problem, offer.package, offer.failure});
}

void withdraw_offers(Connection& db) {
    db.transaction([&] {
        db.change("DELETE FROM offers");
        db.change("DELETE FROM contents WHERE used < $1", {now() - 30 * day});
    });
}

bool keep_content(Connection& db, const std::string& hash) {
    return db.change("UPDATE contents SET used = $2 WHERE hash = $1 RETURNING 1", {hash, now()},
                     Durability::eventual) != 0;
}

// The last part is the first that is not full.
void add_content(Connection& db, const std::string& hash, const Fd& file) {
    const auto block = std::make_unique_for_overwrite<char[]>(part_size);
    const Moment used = now();
    Digest sent;
    db.transaction(
        [&] {
            for (Id part = 0;; ++part) {
                const std::size_t size = read_block(file.get(), block.get(), part_size);
                db.change("INSERT INTO contents VALUES ($1, $2, $3, $4)",
                          {hash, part, used, Binary{{block.get(), size}}});
                sent.add_bytes({block.get(), size});
                if (size < part_size) break;
            }
            if (sent.hex() != hash)
                throw DatabaseError("a package's file changed while it was being stored");
        },
        Durability::eventual);
}

void read_content(Connection& db, const std::string& hash,
                  const std::function<void(std::string_view)>& take) {
    for (Id part = 0;; ++part) {
        const auto bytes = db.one("SELECT bytes FROM contents WHERE hash = $1 AND part = $2",
                                  {hash, part}, first_text);
        if (!bytes) throw DatabaseError("the database lacks a package's file, {}", hash);
        take(*bytes);
        if (bytes->size() < part_size) return;
    }
}

std::map<std::string, std::string> problem_id_owners(Connection& db) {
    std::map<std::string, std::string> owners;
    const auto lines =
        db.one("SELECT value FROM settings WHERE name = 'problem ids'", {}, first_text);
    for (const std::string& line : split(lines.value_or(""), "\n"))
        owners[line.substr(line.find(' ') + 1)] = line.substr(0, line.find(' '));
    return owners;
}

void set_problem_id_owners(Connection& db, const std::map<std::string, std::string>& owners) {
    std::string lines;
    for (const auto& [id, owner] : owners) lines += fmt::format("{} {}\n", owner, id);
    db.change(
        "INSERT INTO settings VALUES ('problem ids', $1) ON CONFLICT (name) DO UPDATE SET value = "
        "$1",
        {lines});
}

std::optional<Duration> settled_time_limit(Connection& db, const std::string& package) {
    return db.one("SELECT microseconds FROM time_limits WHERE package = $1", {package},
                  [](const Row& row) { return Duration(row.integer(0)); });
}

Duration settle_time_limit(Connection& db, const std::string& package, Duration measured) {
    db.change("INSERT INTO time_limits VALUES ($1, $2) ON CONFLICT DO NOTHING",
              {package, Id{measured.count()}});
    return settled_time_limit(db, package).value();
}

}  // namespace olymp::store
