#include "sandbox/floor.hpp"

#include <algorithm>
#include <utility>

namespace olymp::sandbox {
namespace {

thread_local Floor::Patience* patience_in_scope = nullptr;

}  // namespace

Floor::Patience::Scope::Scope(Patience* patience)
    : outer_(std::exchange(patience_in_scope, patience)) {}

Floor::Patience::Scope::~Scope() {
    patience_in_scope = outer_;
}

Floor::Patience* Floor::Patience::of_this_thread() {
    return patience_in_scope;
}

Floor::Stay::~Stay() {
    const std::lock_guard lock(floor_.mutex_);
    if (patience_in_scope != nullptr) patience_in_scope->left_ += Clock::now() - began_;
    --floor_.occupants_;
    if (alone_) --floor_.takers_;
    floor_.left_.notify_all();
}

Floor::Stay Floor::share(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    const auto is_open = [this] { return takers_ == 0; };
    if (patience_in_scope == nullptr) {
        left_.wait(lock, stop, is_open);
    } else {
        Clock::duration& patience = patience_in_scope->left_;
        const Clock::time_point came = Clock::now();
        left_.wait_until(lock, stop, came + patience, is_open);
        patience -= std::min(patience, Clock::now() - came);
    }
    ++occupants_;
    return {*this, false};
}

Floor::Stay Floor::take(Clock::duration longest_wait, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    const auto is_empty = [this] { return occupants_ == 0; };
    ++takers_;
    if (patience_in_scope == nullptr) {
        left_.wait(lock, stop, is_empty);
    } else {
        left_.wait_for(lock, stop, longest_wait, is_empty);
    }
    ++occupants_;
    return {*this, true};
}

}  // namespace olymp::sandbox
