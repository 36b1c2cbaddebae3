// Users, their sessions, and who may become one.
#pragma once

#include "store/connection.hpp"
#include "store/secrets.hpp"

namespace olymp::store {

struct User {
    Id id = 0;
    std::string name;
    bool teacher = false;
    std::string group;
};

constexpr Moment session_length = 30 * day;

// Nothing if the name is taken. Names that differ only in case, or in е and ё, are the same.
std::optional<User> add_user(Connection& db, User user, const std::string& password,
                             Chosen chosen = Chosen::by_a_person);
std::optional<User> user_with_id(Connection& db, Id id);
std::optional<User> user_named(Connection& db, const std::string& name);
std::vector<User> all_users(Connection& db);
std::vector<std::string> group_names(Connection& db);
bool has_teacher(Connection& db);
void set_group(Connection& db, Id user, const std::string& group);

bool has_password(Connection& db, Id user, const std::string& password);
// Also ends the user's sessions.
void set_password(Connection& db, Id user, const std::string& password,
                  Chosen chosen = Chosen::by_a_person);

// Returns the token. Only its hash is stored, so a backup logs nobody in.
std::string start_session(Connection& db, Id user);
std::optional<User> user_of_session(Connection& db, const std::string& token);
void end_session(Connection& db, const std::string& token);

bool is_registration_open(Connection& db);
void set_registration_open(Connection& db, bool open);

}  // namespace olymp::store
