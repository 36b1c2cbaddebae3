#pragma once

#include <future>

#include "service/routine.hpp"
#include "service/slots.hpp"

namespace olymp::service {

// Takes a job whenever a slot is vacant, and does it on a thread of its own.
class Dispatcher {
public:
    using Work = std::function<void(Slots::Place&)>;
    // Gives an empty function if there is nothing to do. What either throws is logged.
    using Take = std::function<Work()>;

    Dispatcher(const Slots::Plan& plan, Take take);
    // Waits for the jobs under way.
    ~Dispatcher();

    void wake() { routine_.wake(); }

private:
    bool start_one();
    void carry_out(Work work, std::unique_ptr<Slots::Place> place);

    Slots slots_;
    Take take_;
    std::mutex mutex_;
    bool closing_ = false;
    std::list<std::future<void>> under_way_;
    Routine routine_;
};

}  // namespace olymp::service
