#pragma once

#include "kickwell/types.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

// Each part of a game's state lists its members in `describe`, one line each: the key under which
// it is stored, the member, and one of the kinds below. Visitors save it, read it back, and carry
// it over to edited rules. The kind of an optional, an array or a vector is that of its items.
namespace kickwell::stored {

/// Any value is safe: a flag, a set of flags, a generator's bits, or a part that has a `describe`.
struct Plain {};

/// A whole number. With any value between the bounds the engine must neither overflow nor stall.
struct Range {
    std::int64_t min = 0;
    std::int64_t max = 0;
};
inline constexpr Range count{0, 1'000'000'000};
inline constexpr Range byte{0, 255};

/// An enumerator, by its name.
struct Keyword {
    std::span<const std::string_view> names;
};

/// A moment or a length in ticks, which is converted when the clock's rate changes.
struct Time {};

/// A piece, which is found again by its name. One that is gone becomes `noPiece`.
struct PieceRef {};

/// An array with a count for each piece.
struct PerPiece {};

/// A set of grades.
struct PerGrade {};

template <typename Part, typename Visitor>
concept Described = requires(Part& part, Visitor& visitor) { part.describe(visitor); };

template <typename>
inline constexpr bool isOptional = false;
template <typename Item>
inline constexpr bool isOptional<std::optional<Item>> = true;

} // namespace kickwell::stored

namespace kickwell {

inline constexpr PieceId noPiece = 255;

} // namespace kickwell
