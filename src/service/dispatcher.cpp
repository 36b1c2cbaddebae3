#include "service/dispatcher.hpp"

namespace olymp::service {

// Nobody announces a lease that runs out, so it looks again every second.
Dispatcher::Dispatcher(const Slots::Plan& plan, Take take)
    : slots_(plan),
      take_(std::move(take)),
      routine_(1, std::chrono::seconds(1), [this](int) { return start_one(); }) {}

Dispatcher::~Dispatcher() {
    const std::lock_guard lock(mutex_);
    closing_ = true;
    under_way_.clear();
}

bool Dispatcher::start_one() {
    if (!slots_.has_vacancy()) return true;
    const std::lock_guard lock(mutex_);
    under_way_.remove_if([](const std::future<void>& job) {
        return job.wait_for(Duration()) == std::future_status::ready;
    });
    Work work = closing_ ? Work() : take_();
    if (!work) return false;
    under_way_.push_back(std::async(std::launch::async, &Dispatcher::carry_out, this,
                                    std::move(work), std::make_unique<Slots::Place>(slots_)));
    return true;
}

void Dispatcher::carry_out(Work work, std::unique_ptr<Slots::Place> place) {
    try {
        work(*place);
    } catch (const std::exception& error) {
        log_line(error.what());
    }
    work = nullptr;
    place.reset();
    wake();  // its user's next job may be taken now
}

}  // namespace olymp::service
