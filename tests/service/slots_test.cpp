#include "service/slots.hpp"

#include <future>

#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

using service::Slots;

TEST(Slots, AShortJobKeepsItsSlot) {
    Slots slots({.short_job = std::chrono::hours(1)});
    {
        const Slots::Place job(slots);
        EXPECT_FALSE(slots.has_vacancy());
    }
    EXPECT_TRUE(slots.has_vacancy());
}

TEST(Slots, ALongJobLeavesItsSlotOnlyForATurnOrAPause) {
    Slots slots({.most_jobs = 3, .short_job = {}, .turn = std::chrono::hours(1)});
    std::optional<Slots::Place> first(slots);
    EXPECT_TRUE(slots.has_vacancy());
    Slots::Place second(slots);
    EXPECT_FALSE(slots.has_vacancy());
    EXPECT_EQ(second.cores(), 0);

    const auto paused = std::async(std::launch::async, [&second] { second.wait_for_turn(); });
    for (int look = 0; look < 400 && !slots.has_vacancy(); ++look) {
    }
    EXPECT_TRUE(slots.has_vacancy());
    EXPECT_EQ(paused.wait_for(Duration()), std::future_status::timeout);
    first.reset();
    paused.wait();
    EXPECT_GT(second.cores(), 0);
}

TEST(Slots, LongJobsTakeTurnsAndNoMoreRunThanThereAreTurns) {
    Slots slots({.turns = 2, .most_jobs = 6, .short_job = {}, .turn = {}});
    std::atomic<int> running = 0;
    std::atomic<int> served = 0;
    // Each goes on until all have had a turn.
    const auto work = [&] {
        Slots::Place place(slots);
        for (int step = 0; step < 10'000 && served < 6; ++step) {
            place.wait_for_turn();
            EXPECT_LE(++running, 2);
            if (step == 0) ++served;
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            --running;
        }
        EXPECT_EQ(served, 6);
    };
    std::vector<std::jthread> jobs;
    while (jobs.size() < 6) jobs.emplace_back(work);
}

TEST(Slots, JobsThatCrowdEachOtherAgeSlower) {
    Slots slots({.slots = 4, .most_jobs = 4, .short_job = std::chrono::hours(1)});
    std::list<Slots::Place> jobs;
    while (jobs.size() < 4) jobs.emplace_back(slots);
    std::this_thread::sleep_for(std::chrono::milliseconds(40));
    EXPECT_GE(jobs.back().time_lost(), std::chrono::milliseconds(30));
}

}  // namespace
}  // namespace olymp::testing
