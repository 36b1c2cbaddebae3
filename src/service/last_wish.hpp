#pragma once

#include <functional>
#include <thread>

namespace olymp::service {

// Does something between SIGTERM or SIGINT and the end of the process, which then dies of that
// signal as usual. It gets three seconds, or until the signal comes again. One at a time may exist.
class LastWish {
public:
    explicit LastWish(std::function<void()> wish);
    ~LastWish();

    // True from the moment of the signal.
    static bool is_due();

private:
    std::jthread waiter_;
};

}  // namespace olymp::service
