#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace olymp {

// The cores that this process may run on.
int core_count();

// Calls work(0) ... work(count - 1) on all cores. Stops early on an exception, and rethrows the
// one of the lowest index, as a plain loop would.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

// A value made on first use, once, whichever thread asks. A failure is thrown to each who asks.
template <typename Value>
class Lazy {
public:
    explicit Lazy(std::function<Value()> make) : make_(std::move(make)) {}

    const Value& get() const {
        const std::lock_guard lock(mutex_);
        if (!value_) value_.emplace(make_());
        return *value_;
    }

private:
    std::function<Value()> make_;
    mutable std::mutex mutex_;
    mutable std::optional<Value> value_;
};

// Lends out things that are costly to make and serve one thread at a time.
template <typename Item>
class Pool {
public:
    // An item that `use` throws on is in an unknown state, and is dropped.
    template <typename Make, typename Use>
    auto lend(Make make, Use use) const {
        std::unique_ptr<Item> item = take();
        if (!item)
            item.reset(new Item(make()));  // NOLINT(modernize-make-unique): Item need not move
        if constexpr (std::is_void_v<decltype(use(*item))>) {
            use(*item);
            add(std::move(item));
        } else {
            auto result = use(*item);
            add(std::move(item));
            return result;
        }
    }

    template <typename Visit>
    void for_each_idle(Visit visit) const {
        const std::lock_guard lock(mutex_);
        for (const std::unique_ptr<Item>& item : idle_) visit(*item);
    }

    void add(std::unique_ptr<Item> item) const {
        const std::lock_guard lock(mutex_);
        idle_.push_back(std::move(item));
    }

private:
    std::unique_ptr<Item> take() const {
        const std::lock_guard lock(mutex_);
        if (idle_.empty()) return nullptr;
        std::unique_ptr<Item> item = std::move(idle_.back());
        idle_.pop_back();
        return item;
    }

    mutable std::mutex mutex_;
    mutable std::vector<std::unique_ptr<Item>> idle_;
};

}  // namespace olymp
