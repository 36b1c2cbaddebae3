#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace olymp::sandbox {

// Lets runs go side by side, or one alone. Whoever waits to be alone holds back newcomers.
// Safe to use from many threads.
class Floor {
public:
    using Clock = std::chrono::steady_clock;

    // Where runs have different owners, nobody may stall the rest. An owner's runs are then held
    // back no longer, in all, than they have run, so a short job never notices a long one's
    // repeats; and a wait to be alone has a deadline. Without this, a run waits as long as it
    // takes.
    class Patience {
    public:
        // Puts this thread's runs under it, while the object lasts. It may be null.
        class Scope {
        public:
            explicit Scope(Patience* patience);
            Scope(const Scope&) = delete;
            ~Scope();

        private:
            Patience* outer_;
        };

        static Patience* of_this_thread();

    private:
        friend class Floor;
        Clock::duration left_{};  // under the floor's mutex
    };

    // One run's time on the floor.
    class Stay {
    public:
        Stay(const Stay&) = delete;
        ~Stay();

    private:
        friend class Floor;
        Stay(Floor& floor, bool alone) : floor_(floor), alone_(alone) {}

        Floor& floor_;
        bool alone_;
        Clock::time_point began_ = Clock::now();
    };

    // Neither waits once the run is stopped.
    Stay share(const std::stop_token& stop);
    Stay take(Clock::duration longest_wait, const std::stop_token& stop);

private:
    std::mutex mutex_;
    std::condition_variable_any left_;
    int occupants_ = 0;
    int takers_ = 0;  // waiting or running
};

}  // namespace olymp::sandbox
