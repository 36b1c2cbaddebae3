// How packages reach other machines: a worker asks for a problem, and the server stores its files
// by hash and offers it.
#pragma once

#include <map>

#include "base/files.hpp"
#include "store/connection.hpp"

namespace olymp::store {

// With neither, the server has not answered yet.
struct Offer {
    std::string package;  // a hash
    std::string failure;
};

// Asks the server for one if need be.
Offer offer_for(Connection& db, const std::string& problem);
std::vector<std::string> wanted_problems(Connection& db);
void make_offer(Connection& db, const std::string& problem, const Offer& offer);
// Also drops the contents that nobody has wanted for a month.
void withdraw_offers(Connection& db);

// Whether it is stored. If so, it is kept for another month.
bool keep_content(Connection& db, const std::string& hash);
// `hash` is the Digest of its bytes; it is checked, since the file may have changed meanwhile.
void add_content(Connection& db, const std::string& hash, const Fd& file);
void read_content(Connection& db, const std::string& hash,
                  const std::function<void(std::string_view)>& take);

// An inferred time limit is settled by the first to measure it, so that it is the same for all.
std::optional<Duration> settled_time_limit(Connection& db, const std::string& package);
Duration settle_time_limit(Connection& db, const std::string& package, Duration measured);

// The package that each problem id was given to, as a word without spaces.
std::map<std::string, std::string> problem_id_owners(Connection& db);
void set_problem_id_owners(Connection& db, const std::map<std::string, std::string>& owners);

}  // namespace olymp::store
