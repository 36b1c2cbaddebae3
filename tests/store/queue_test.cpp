#include "store/queue.hpp"

#include "kit/random.hpp"
#include "store/results.hpp"
#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

class Queue : public ::testing::Test {
protected:
    Queue() {
        for (const char* name : {"pupil1", "pupil2"})
            store::add_user(db, {.name = name}, "password");
    }

    store::Id submit(store::Id user, store::Moment created = 1) {
        return store::submit(
            db, {.user = user, .problem = "sum", .mode = "submit", .created = created}, {});
    }
    std::optional<store::Job> claim(store::Moment at = 1) {
        return store::claim(db, store::task::judge, at);
    }
    bool finish(const store::Job& job, const std::string& verdict) {
        return store::finish_judging(db, job, {{verdict, verdict == "AC" ? 100.0 : 0.0}});
    }

    Folder folder;
    store::Database database{folder.path()};
    std::mutex writers;
    store::Connection db{store::Database::file_in(folder.path()), writers};
};

TEST_F(Queue, AnExpiredLeaseGoesToAnotherAndTheLateResultIsDropped) {
    const store::Id id = submit(1);
    const store::Job first = claim().value();
    EXPECT_TRUE(store::renew(db, first, store::lease_length));
    EXPECT_FALSE(claim(store::lease_length + 2));
    const store::Job second = claim(2 * store::lease_length).value();
    EXPECT_FALSE(store::renew(db, first, 2 * store::lease_length));
    EXPECT_TRUE(finish(second, "AC"));
    EXPECT_FALSE(finish(first, "WA"));
    EXPECT_EQ(store::submission_with_id(db, id)->outcome.verdict, "AC");
    EXPECT_EQ(store::judgings_of(db, id, 9).size(), 1);
}

TEST_F(Queue, AFloodTakesOneWorkerAndOneTurn) {
    for (int i = 0; i < 5; ++i) submit(1);
    const store::Job flooder = claim().value();
    EXPECT_FALSE(claim());
    const store::Id other = submit(2);
    finish(flooder, "WA");
    EXPECT_EQ(claim()->submission, other);
}

TEST_F(Queue, ARejudgeVoidsTheJudgingUnderWay) {
    const store::Id id = submit(1);
    const store::Job stale = claim().value();
    store::rejudge(db, {id});
    EXPECT_FALSE(finish(stale, "WA"));
    EXPECT_TRUE(finish(claim().value(), "AC"));
}

TEST_F(Queue, StandingsDoNotDependOnTheOrderOfJudging) {
    store::Contest contest{.ends = 100 * store::minute, .icpc = true, .problems = {"sum"}};
    contest.id = store::save_contest(db, contest);
    const std::vector<std::string> verdicts{"WA", "CE", "JE", "TLE", "AC", "WA", "AC"};
    for (std::size_t i = 1; i <= verdicts.size(); ++i) submit(1, i * store::minute);
    kit::Random random(1);
    for (int round = 0; round < 10; ++round) {
        while (const auto job = claim()) {
            const bool interrupted = random.chance(30);
            finish(*job, interrupted ? random.pick(verdicts) : verdicts.at(job->submission - 1));
            if (interrupted)
                store::rejudge(db, {job->submission, random.between(1, verdicts.size())});
        }
        const std::vector<store::Standing> rows = store::standings(db, contest, false);
        ASSERT_EQ(rows.size(), 1);
        ASSERT_EQ(rows[0].penalty, 5 + 2 * 20);
        store::rejudge(db, {random.between(1, verdicts.size())});
    }
}

}  // namespace
}  // namespace olymp::testing
