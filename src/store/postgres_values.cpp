#include "store/postgres_values.hpp"

#include <endian.h>

#include <array>
#include <bit>

#include "base/text.hpp"

namespace olymp::store {
namespace {

// int8, float8, text and bytea, in the order of Value's alternatives.
constexpr std::array<Oid, 4> type_ids{20, 701, 25, 17};

struct Encoder {
    std::string operator()(std::int64_t value) const {
        const auto bytes = std::bit_cast<std::array<char, sizeof value>>(htobe64(value));
        return {bytes.begin(), bytes.end()};
    }
    std::string operator()(double value) const {
        return (*this)(std::bit_cast<std::int64_t>(value));
    }
    std::string operator()(Binary value) const { return std::string(value.bytes); }

    // PostgreSQL refuses other bytes, where a search for them should only find nothing.
    std::string operator()(std::string_view value) const {
        std::string sound(value.substr(0, valid_utf8_length(value.substr(0, value.find('\0')))));
        return sound.size() == value.size() ? sound : sound + "\uFFFD";
    }
};

}  // namespace

Parameters::Parameters(Values values) : formats(values.size(), binary_format) {
    bytes.reserve(values.size());
    for (const Value& value : values) {
        const std::string& encoded = bytes.emplace_back(std::visit(Encoder(), value));
        types.push_back(type_ids[value.index()]);
        starts.push_back(encoded.data());
        lengths.push_back(encoded.size());
    }
}

std::string_view PostgresRow::bytes(int column) const {
    return {LIBPQ(PQgetvalue)(result_, row_, column),
            static_cast<std::size_t>(LIBPQ(PQgetlength)(result_, row_, column))};
}

// Of any width, the highest byte first.
std::int64_t PostgresRow::integer(int column) const {
    const std::string_view digits = bytes(column);
    std::uint64_t value = !digits.empty() && (digits[0] & 0x80) != 0 ? -1 : 0;
    for (const unsigned char digit : digits) value = value << 8 | digit;
    return static_cast<std::int64_t>(value);
}

double PostgresRow::real(int column) const {
    return std::bit_cast<double>(integer(column));
}

}  // namespace olymp::store
