#include "service/slots.hpp"

#include <algorithm>
#include <utility>

#include "base/parallel.hpp"

namespace olymp::service {

Slots::Place::Place(Slots& slots) : slots_(slots) {
    const std::lock_guard lock(slots_.mutex_);
    slots_.catch_up();
    entry_ = slots_.entries_.emplace(slots_.entries_.end());
}

Slots::Place::~Place() {
    const std::lock_guard lock(slots_.mutex_);
    slots_.catch_up();
    slots_.entries_.erase(entry_);
    slots_.catch_up();
    slots_.changed_.notify_all();
}

int Slots::Place::cores() {
    const std::lock_guard lock(slots_.mutex_);
    slots_.catch_up();
    if (slots_.should_pause(*entry_)) return 0;
    return entry_->stage == Stage::in_slot ? core_count()
                                           : std::max(1, core_count() / slots_.running());
}

void Slots::Place::wait_for_turn() {
    std::unique_lock lock(slots_.mutex_);
    slots_.catch_up();
    if (!slots_.should_pause(*entry_)) return;
    entry_->stage = Stage::paused;
    slots_.entries_.splice(slots_.entries_.end(), slots_.entries_, entry_);
    slots_.catch_up();
    slots_.changed_.notify_all();
    slots_.changed_.wait(lock, [this] { return entry_->stage == Stage::in_turn; });
}

Duration Slots::Place::time_lost() {
    const std::lock_guard lock(slots_.mutex_);
    slots_.catch_up();
    return std::chrono::duration_cast<Duration>(Clock::now() - entry_->came - entry_->age);
}

bool Slots::has_vacancy() {
    std::unique_lock lock(mutex_);
    return changed_.wait_for(lock, std::chrono::milliseconds(25), [this] {
        catch_up();
        return count(Stage::in_slot) < plan_.slots && std::ssize(entries_) < plan_.most_jobs;
    });
}

int Slots::count(Stage stage) const {
    return static_cast<int>(std::ranges::count(entries_, stage, &Entry::stage));
}

bool Slots::wants_turn(const Entry& entry) const {
    return entry.stage != Stage::in_turn && entry.age >= plan_.short_job;
}

bool Slots::should_pause(const Entry& entry) const {
    if (entry.stage != Stage::in_turn) return wants_turn(entry);
    return Clock::now() - entry.turn_began >= plan_.turn &&
           std::ranges::any_of(entries_, [this](const Entry& other) { return wants_turn(other); });
}

// Ages the jobs that have been running, and hands out the free turns.
void Slots::catch_up() {
    const Clock::time_point now = Clock::now();
    const Clock::duration aged = (now - std::exchange(caught_up_, now)) * plan_.unhindered /
                                 std::max(plan_.unhindered, running());
    int free_turns = plan_.turns - count(Stage::in_turn);
    for (Entry& entry : entries_) {
        if (entry.stage != Stage::paused) entry.age += aged;
        if (free_turns == 0 || !wants_turn(entry)) continue;
        --free_turns;
        entry.stage = Stage::in_turn;
        entry.turn_began = now;
        changed_.notify_all();
    }
}

}  // namespace olymp::service
