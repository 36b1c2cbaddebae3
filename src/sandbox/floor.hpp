#pragma once

#include <mutex>
#include <shared_mutex>

namespace olymp::sandbox {

// Lets runs go side by side, or one alone. Whoever waits to be alone holds back newcomers.
class Floor {
public:
    std::shared_lock<std::shared_mutex> share() {
        const std::lock_guard in_turn(queue_);
        return std::shared_lock(occupants_);
    }
    std::unique_lock<std::shared_mutex> take() {
        const std::lock_guard in_turn(queue_);
        return std::unique_lock(occupants_);
    }

private:
    std::mutex queue_;
    std::shared_mutex occupants_;
};

}  // namespace olymp::sandbox
