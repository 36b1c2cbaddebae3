// Shares a machine between jobs whose length nobody knows beforehand. A job starts in a slot, on
// all cores. Once it has proved long it leaves the slot to the next, and goes on in a turn, on its
// share of the cores. When there are more long jobs than turns, they take them in rotation.
#pragma once

#include <condition_variable>
#include <list>
#include <mutex>

#include "base/units.hpp"

namespace olymp::service {

// Safe to use from many threads.
class Slots {
    struct Entry;

public:
    struct Plan {
        int slots = 1;
        int turns = 1;
        int most_jobs = 1;  // with those that wait for a turn
        // How many can run without slowing each other. Any more, and all age slower, so that
        // crowding does not make a short job long.
        int unhindered = 1;
        Duration short_job = std::chrono::milliseconds(500);
        Duration turn = std::chrono::seconds(1);
    };

    // One job's, from its start to its end. Make it when there is a vacancy.
    class Place {
    public:
        explicit Place(Slots& slots);
        Place(const Place&) = delete;
        ~Place();

        // 0 if it should stop what it can, and then wait for its turn. A job that never does so
        // keeps its slot until a turn is free, and that turn until it ends.
        int cores();
        void wait_for_turn();
        // How much sooner it would have got this far on a machine of its own.
        Duration time_lost();

    private:
        Slots& slots_;
        std::list<Entry>::iterator entry_;
    };

    explicit Slots(const Plan& plan) : plan_(plan) {}

    // Waits a moment for one. Jobs are moved on only when asked about, so keep asking.
    bool has_vacancy();

private:
    using Clock = std::chrono::steady_clock;

    enum class Stage { in_slot, in_turn, paused };

    struct Entry {
        Stage stage = Stage::in_slot;
        Clock::duration age{};
        Clock::time_point came = Clock::now();
        Clock::time_point turn_began;
    };

    int count(Stage stage) const;
    int running() const { return count(Stage::in_slot) + count(Stage::in_turn); }
    bool wants_turn(const Entry& entry) const;
    bool should_pause(const Entry& entry) const;
    void catch_up();

    const Plan plan_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::list<Entry> entries_;  // in the order in which they get turns
    Clock::time_point caught_up_ = Clock::now();
};

}  // namespace olymp::service
