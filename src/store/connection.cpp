#include "store/connection.hpp"

#include <chrono>

namespace olymp::store {

Moment now() {
    return std::chrono::duration_cast<std::chrono::milliseconds>(
               std::chrono::system_clock::now().time_since_epoch())
        .count();
}

std::int64_t Connection::integer(const std::string& sql, Values values) {
    return one(sql, values, first_integer).value_or(0);
}

std::int64_t Connection::change(const std::string& sql, Values values, Durability durability) {
    std::int64_t result = 0;
    transaction([&] { result = integer(sql, values); }, durability);
    return result;
}

void Connection::transaction(const std::function<void()>& work, Durability durability) {
    if (in_transaction_) return work();
    const std::unique_ptr<bool, void (*)(bool*)> leave(&in_transaction_,
                                                       [](bool* inside) { *inside = false; });
    atomically(
        [&] {
            in_transaction_ = true;
            work();
        },
        durability);
}

}  // namespace olymp::store
