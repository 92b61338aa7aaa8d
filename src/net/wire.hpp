#pragma once

#include "net/limits.hpp"

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// The bytes of messages. A message lists its members once, with their bounds, for both a `Writer`
// and a `Reader`. Numbers are LEB128, counted from their lower bound.
namespace kickwell::net {

/// The other end has sent what no honest program would.
class ProtocolError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class CutShort : public ProtocolError {
public:
    CutShort() : ProtocolError("a message is cut short") {}
};

/// Over 140 years, and far from overflow.
inline constexpr Duration latestTime{std::int64_t{1} << 52U};

/// Brings what is out of bounds within them.
class Writer {
public:
    void bits(std::uint64_t value);
    void text(std::string_view value, std::size_t most);
    void name(std::string_view value) { text(value, maxNameBytes); }
    void flag(bool value) { bits(value ? 1 : 0); }
    void time(Duration value, Duration most = latestTime) {
        number(value.count(), 0, most.count());
    }

    template <typename Number>
    void number(Number value, std::int64_t least, std::int64_t most) {
        bits(std::clamp(static_cast<std::int64_t>(value), least, most) - least);
    }
    template <typename Enum>
    void choice(Enum value, Enum last) {
        number(value, 0, static_cast<std::int64_t>(last));
    }
    template <typename Item, typename Each>
    void list(std::vector<Item>& items, std::size_t /*most*/, Each each) {
        bits(items.size());
        for (Item& item : items) each(item);
    }

    [[nodiscard]] std::string take() { return std::move(bytes_); }

private:
    std::string bytes_;
};

/// Throws `ProtocolError` for what is out of bounds.
class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}

    void bits(std::uint64_t& value);
    void text(std::string& value, std::size_t most);
    /// Gives it as `cleanName` does.
    void name(std::string& value);
    void flag(bool& value) { value = upTo(1) != 0; }
    void time(Duration& value, Duration most = latestTime) { value = Duration{upTo(most.count())}; }

    template <typename Number>
    void number(Number& value, std::int64_t least, std::int64_t most) {
        value = static_cast<Number>(least + upTo(most - least));
    }
    template <typename Enum>
    void choice(Enum& value, Enum last) {
        number(value, 0, static_cast<std::int64_t>(last));
    }
    template <typename Item, typename Each>
    void list(std::vector<Item>& items, std::size_t most, Each each) {
        for (auto left = upTo(static_cast<std::int64_t>(most)); left > 0; --left)
            each(items.emplace_back());
    }

    [[nodiscard]] std::int64_t upTo(std::int64_t most);
    [[nodiscard]] std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
};

/// The default value of a variant's alternative, which must exist.
template <typename Variant, std::size_t First = 0>
[[nodiscard]] Variant alternativeAt(std::size_t index) {
    if constexpr (First + 1 < std::variant_size_v<Variant>)
        if (index > First) return alternativeAt<Variant, First + 1>(index);
    return Variant{std::in_place_index<First>};
}

} // namespace kickwell::net
