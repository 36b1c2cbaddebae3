// Values on their way to and from PostgreSQL, in its binary format.
#pragma once

#include "store/connection.hpp"
#include "store/libpq.hpp"

namespace olymp::store {

// As libpq takes them.
struct Parameters {
    explicit Parameters(Values values);
    Parameters(const Parameters&) = delete;

    std::vector<std::string> bytes;
    std::vector<Oid> types;
    std::vector<const char*> starts;
    std::vector<int> lengths;
    std::vector<int> formats;
};

class PostgresRow final : public Row {
public:
    PostgresRow(const Reply& reply, int row) : result_(reply.get()), row_(row) {}

    std::int64_t integer(int column) const override;
    double real(int column) const override;
    std::string text(int column) const override { return std::string(bytes(column)); }

private:
    std::string_view bytes(int column) const;

    const PGresult* result_;
    int row_;
};

constexpr int binary_format = 1;

}  // namespace olymp::store
