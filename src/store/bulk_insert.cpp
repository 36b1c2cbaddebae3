#include "store/bulk_insert.hpp"

#include "base/units.hpp"

namespace olymp::store {

void BulkInsert::add(Values row) {
    const auto keep = [this](std::string_view& bytes) {
        bytes = texts_.emplace_back(bytes);
        bytes_ += bytes.size();
    };
    for (Value value : row) {
        if (auto* text = std::get_if<std::string_view>(&value)) keep(*text);
        if (auto* binary = std::get_if<Binary>(&value)) keep(binary->bytes);
        values_.push_back(value);
    }
    if (++rows_ == 32 || bytes_ > 8 * mib) flush();
}

void BulkInsert::flush() {
    if (rows_ == 0) return;
    const std::size_t columns = values_.size() / rows_;
    std::string sql = fmt::format("INSERT INTO {} VALUES ($1", table_);
    for (std::size_t i = 1; i < values_.size(); ++i)
        sql += fmt::format("{}${}", i % columns == 0 ? "), (" : ", ", i + 1);
    db_.change(sql + ")", Values(values_));
    values_.clear();
    texts_.clear();
    rows_ = bytes_ = 0;
}

}  // namespace olymp::store
