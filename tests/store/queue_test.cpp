#include "store/queue.hpp"

#include <thread>

#include "kit/random.hpp"
#include "store/results.hpp"
#include "tests/store/each_backend.hpp"

namespace olymp::testing {
namespace {

class Queue : public EachBackend {
protected:
    Queue() {
        for (const char* name : {"pupil1", "pupil2"})
            store::add_user(db, {.name = name}, "password");
    }

    store::Id submit(store::Id user, store::Moment created = 1) {
        return store::submit(
            db,
            {.user = user, .problem = "sum", .mode = "submit", .language = "c", .created = created},
            {});
    }
    std::optional<store::Job> claim(store::Moment at = 1) { return store::claim(db, {}, at); }
    bool finish(const store::Job& job, const std::string& verdict, store::Moment at = 1) {
        return store::finish_judging(db, job, {{verdict, verdict == "AC" ? 100.0 : 0.0}}, at);
    }
};
ON_EACH_BACKEND(Queue);

TEST_P(Queue, AnExpiredLeaseGoesToAnotherAndTheLateResultIsDropped) {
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

TEST_P(Queue, AResultAfterTheLeaseIsDroppedEvenIfNobodyTookOver) {
    const store::Id id = submit(1);
    const store::Job job = claim().value();
    EXPECT_FALSE(store::renew(db, job, 2 * store::lease_length));
    EXPECT_FALSE(finish(job, "ILE", 2 * store::lease_length));
    EXPECT_EQ(claim(2 * store::lease_length)->submission, id);
}

TEST_P(Queue, ProgressShowsOnlyWhileItsLeaseHolds) {
    const store::Id id = submit(1);
    const store::Moment at = db.clock();
    EXPECT_TRUE(store::report_progress(db, claim(at - 2 * store::lease_length).value(), "old",
                                       at - 2 * store::lease_length));
    EXPECT_EQ(store::progress_of(db, id, store::task::judge), "");
    const store::Job job = claim(at).value();
    EXPECT_EQ(store::progress_of(db, id, store::task::judge), "");
    store::report_progress(db, job, "new", at);
    EXPECT_EQ(store::progress_of(db, id, store::task::judge), "new");
    finish(job, "AC", at);
    EXPECT_FALSE(store::progress_of(db, id, store::task::judge));
}

TEST_P(Queue, AWorkerLeavesWhatItHasNoAppetiteFor) {
    for (int i = 0; i < 2; ++i) submit(1);
    EXPECT_FALSE(store::claim(db, {.languages_lacked = {"java", "c"}}, 1));
    while (const auto job = store::claim(db, {.languages_lacked = {"cpp"}}, 1)) finish(*job, "AC");
    EXPECT_EQ(store::queue_length(db), 0);
    store::rejudge(db, {{.problem = "sum"}});
    EXPECT_FALSE(store::claim(db, {.rejudging = false}, 1));
    EXPECT_TRUE(claim() && claim());
}

TEST_P(Queue, RivalsNeverShareAJobOrLoseAnAttempt) {
    constexpr int attempts = 60;
    std::atomic<int> judged = 0;
    const auto work = [&] {
        const auto own = backend->connect();
        for (int look = 0; judged < attempts && look < 100'000; ++look) {
            const auto job = store::claim(*own, {}, 1);
            if (!job) continue;
            EXPECT_TRUE(store::finish_judging(*own, *job, {{"WA"}}, 1));
            ++judged;
        }
    };
    {
        const std::array rivals{std::jthread(work), std::jthread(work), std::jthread(work)};
        for (int i = 0; i < attempts; ++i) submit(1 + i % 2);
    }
    EXPECT_EQ(db.integer("SELECT count(*) FROM judgings"), attempts);
    for (const store::Id user : {1, 2})
        EXPECT_EQ(store::cells_of(db, store::whole_archive, user)["sum"].rejected, attempts / 2);
}

TEST_P(Queue, AFloodTakesOneWorkerAndOneTurn) {
    for (int i = 0; i < 5; ++i) submit(1);
    const store::Job flooder = claim().value();
    EXPECT_FALSE(claim());
    const store::Id other = submit(2);
    finish(flooder, "WA");
    EXPECT_EQ(claim()->submission, other);
}

TEST_P(Queue, RivalsCannotPassTheLimitOnAUsersJobs) {
    const auto flood = [this] {
        const auto own = backend->connect();
        for (int i = 0; i < 10; ++i) {
            store::if_fewer_jobs(*own, 1, 7, [&own] {
                store::submit(*own, {.user = 1, .problem = "sum", .mode = "submit"}, {});
            });
        }
    };
    { const std::array rivals{std::jthread(flood), std::jthread(flood), std::jthread(flood)}; }
    EXPECT_EQ(store::queue_length(db), 7);
}

TEST_P(Queue, ARejudgeVoidsTheJudgingUnderWay) {
    const store::Id id = submit(1);
    const store::Job stale = claim().value();
    store::rejudge(db, {{id}});
    EXPECT_FALSE(finish(stale, "WA"));
    EXPECT_TRUE(finish(claim().value(), "AC"));
}

TEST_P(Queue, StandingsDoNotDependOnTheOrderOfJudging) {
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
                store::rejudge(db, {{job->submission}, {random.between(1, verdicts.size())}});
        }
        const std::vector<store::Standing> rows = store::standings(db, contest, false);
        ASSERT_EQ(rows.size(), 1);
        ASSERT_EQ(rows[0].penalty, 5 + 2 * 20);
        store::rejudge(
            db, {{.problem = "sum", .from = random.between(1, verdicts.size()) * store::minute}});
    }
}

}  // namespace
}  // namespace olymp::testing
