#include <future>

#include "base/blob.hpp"
#include "base/digest.hpp"
#include "kit/random.hpp"
#include "store/accounts.hpp"
#include "store/packages.hpp"
#include "tests/store/each_backend.hpp"

namespace olymp::testing {
namespace {

class Sql : public EachBackend {};
ON_EACH_BACKEND(Sql);

TEST_P(Sql, ValuesComeBackAsTheyWent) {
    db.define(
        "CREATE TABLE kept (whole bigint NOT NULL, part double precision NOT NULL, words text NOT "
        "NULL, bytes blob NOT NULL)");
    kit::Random random(1);
    for (int round = 0; round < 100; ++round) {
        const std::int64_t whole =
            random.between(-1, 1) * random.between(0, 1LL << random.between(0, 62));
        const auto words = random.pick<std::string>({"", "ёж", "'; --", "\\x00 $1 %"});
        std::string bytes(random.between(0, 9), 0);
        for (char& byte : bytes) byte = random.pick<char>({0, '\\', '\xFF', 'a'});
        db.change("DELETE FROM kept", {}, store::Durability::eventual);
        db.change("INSERT INTO kept VALUES ($1, $2, $3, $4)",
                  {whole, whole / 3.0, words, store::Binary{bytes}}, store::Durability::eventual);
        EXPECT_EQ(db.one("SELECT * FROM kept", {},
                         [](const store::Row& row) {
                             return std::tuple(row.integer(0), row.real(1), row.text(2),
                                               row.text(3));
                         }),
                  std::tuple(whole, whole / 3.0, words, bytes));
    }
}

TEST_P(Sql, ASearchForBytesThatAreNotTextFindsNothing) {
    store::add_user(db, {.name = "ann"}, "password");
    EXPECT_TRUE(store::user_named(db, "Ann"));
    EXPECT_FALSE(store::user_named(db, "ann\xFF"));
    EXPECT_FALSE(store::user_named(db, std::string("ann\0", 4)));
}

TEST_P(Sql, OnlyACommittedTransactionIsKeptAndAnnounced) {
    std::promise<store::Id> first_heard;
    const auto subscription =
        backend->newsroom.subscribe(store::Topic::submissions, [&](store::Id id) {
            if (id != 0) first_heard.set_value(id);
        });
    backend->listen();
    while (postgres && db.integer("SELECT count(*) FROM pg_stat_activity WHERE query = 'LISTEN "
                                  "olymp' AND state = 'idle'") == 0) {
    }
    EXPECT_THROW(db.transaction([&] {
        store::set_registration_open(db, false);
        db.announce({store::Topic::submissions, 1});
        db.change("DELETE FROM nowhere");
    }),
                 store::DatabaseError);
    EXPECT_TRUE(store::is_registration_open(db));
    db.transaction([&] { db.announce({store::Topic::submissions, 2}); });
    EXPECT_EQ(first_heard.get_future().get(), 2);
}

TEST_P(Sql, ContentsOfAnySizeAreKeptUnderTheirOwnHashOnly) {
    for (const Bytes size : {Bytes{0}, mib, 2 * mib + 1}) {
        const std::string bytes(size, 'x');
        const std::string hash = Digest().add_bytes(bytes).hex();
        EXPECT_THROW(store::add_content(db, hash, Blob::of(bytes + "y").open()),
                     store::DatabaseError);
        EXPECT_FALSE(store::keep_content(db, hash));
        store::add_content(db, hash, Blob::of(bytes).open());
        std::string read;
        store::read_content(db, hash, [&read](std::string_view part) { read += part; });
        EXPECT_TRUE(read == bytes);
    }
}

TEST_P(Sql, TheFirstTimeLimitMeasuredStands) {
    EXPECT_EQ(store::settle_time_limit(db, "package", Duration(5)), Duration(5));
    EXPECT_EQ(store::settle_time_limit(db, "package", Duration(7)), Duration(5));
}

}  // namespace

}  // namespace olymp::testing
