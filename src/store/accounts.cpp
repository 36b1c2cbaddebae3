#include "store/accounts.hpp"

#include "base/digest.hpp"
#include "base/text.hpp"

namespace olymp::store {
namespace {

const std::string select_users = "SELECT users.id, name, teacher, group_name FROM users ";

User read_user(const Row& row) {
    return {row.integer(0), row.text(1), row.integer(2) != 0, row.text(3)};
}

std::string hash_of_token(const std::string& token) {
    return Digest().add(token).hex();
}

}  // namespace

std::optional<User> add_user(Connection& db, User user, const std::string& password,
                             Chosen chosen) {
    user.id = db.change(
        "INSERT INTO users (name, name_key, password_hash, teacher, group_name) VALUES ($1, $2, "
        "$3, $4, $5) ON CONFLICT DO NOTHING RETURNING id",
        {user.name, folded(user.name), hash_password(password, chosen), Id{user.teacher},
         user.group});
    return user.id != 0 ? std::optional(user) : std::nullopt;
}

std::optional<User> user_with_id(Connection& db, Id id) {
    return db.one(select_users + "WHERE id = $1", {id}, read_user);
}

std::optional<User> user_named(Connection& db, const std::string& name) {
    return db.one(select_users + "WHERE name_key = $1", {folded(name)}, read_user);
}

std::vector<User> all_users(Connection& db) {
    return db.all(select_users + "ORDER BY teacher, group_name, name_key", {}, read_user);
}

std::vector<std::string> group_names(Connection& db) {
    return db.all("SELECT DISTINCT group_name FROM users WHERE group_name <> '' ORDER BY 1", {},
                  first_text);
}

bool has_teacher(Connection& db) {
    return db.integer("SELECT 1 FROM users WHERE teacher = 1 LIMIT 1") != 0;
}

void set_group(Connection& db, Id user, const std::string& group) {
    db.change("UPDATE users SET group_name = $2 WHERE id = $1", {user, group});
}

bool has_password(Connection& db, Id user, const std::string& password) {
    const auto hash = db.one("SELECT password_hash FROM users WHERE id = $1", {user}, first_text);
    return hash && password_matches(*hash, password);
}

void set_password(Connection& db, Id user, const std::string& password, Chosen chosen) {
    const std::string hash = hash_password(password, chosen);
    db.transaction([&] {
        db.change("UPDATE users SET password_hash = $2 WHERE id = $1", {user, hash});
        db.change("DELETE FROM sessions WHERE user_id = $1 OR expires < $2", {user, now()});
    });
}

std::string start_session(Connection& db, Id user) {
    std::string token = random_token();
    db.change("INSERT INTO sessions VALUES ($1, $2, $3)",
              {hash_of_token(token), user, now() + session_length}, Durability::eventual);
    return token;
}

std::optional<User> user_of_session(Connection& db, const std::string& token) {
    return db.one(
        select_users + "JOIN sessions ON user_id = users.id WHERE token_hash = $1 AND expires > $2",
        {hash_of_token(token), now()}, read_user);
}

void end_session(Connection& db, const std::string& token) {
    db.change("DELETE FROM sessions WHERE token_hash = $1 OR expires < $2",
              {hash_of_token(token), now()});
}

bool is_registration_open(Connection& db) {
    return db.integer("SELECT 1 FROM settings WHERE name = 'registration' AND value = 'closed'") ==
           0;
}

void set_registration_open(Connection& db, bool open) {
    db.change(
        "INSERT INTO settings VALUES ('registration', $1) ON CONFLICT (name) DO UPDATE SET value = "
        "$1",
        {std::string_view(open ? "open" : "closed")});
}

}  // namespace olymp::store
