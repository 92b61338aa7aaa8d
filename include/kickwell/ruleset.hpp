#pragma once

#include "kickwell/types.hpp"

#include <chrono>
#include <cstdint>
#include <string_view>
#include <vector>

namespace kickwell {

/// Every rule of one game, immutable once loaded. It is opaque so that rules can be added without
/// breaking a program; kickwell/load.hpp makes one.
struct Ruleset;

/// A piece somewhere on the board.
struct Piece {
    PieceId id = 0;
    std::uint8_t state = 0; ///< 0 to 3, for the states 0, R, 2 and L.
    Point at;               ///< The top-left cell of the piece's grid.

    [[nodiscard]] constexpr Piece movedBy(Point offset) const { return {id, state, at + offset}; }
    friend constexpr bool operator==(const Piece&, const Piece&) = default;
};

struct BoardSize {
    int width = 10;
    int height = 20; ///< Visible rows.
    int buffer = 20; ///< Hidden rows above them.

    [[nodiscard]] constexpr int rows() const { return height + buffer; }
    friend constexpr bool operator==(const BoardSize&, const BoardSize&) = default;
};

[[nodiscard]] std::string_view rulesetName(const Ruleset& rules);
[[nodiscard]] BoardSize boardSize(const Ruleset& rules);
[[nodiscard]] int pieceCount(const Ruleset& rules);

/// `id` must be less than `pieceCount(rules)`.
[[nodiscard]] std::string_view pieceName(const Ruleset& rules, PieceId id);

/// The cells that a piece of these rules covers, sorted by x, then y.
[[nodiscard]] std::vector<Point> cellsOf(const Ruleset& rules, const Piece& piece);

/// The number of ticks nearest to a length of real time, and the reverse.
[[nodiscard]] Ticks ticksIn(const Ruleset& rules, std::chrono::microseconds time);
[[nodiscard]] std::chrono::microseconds timeOf(const Ruleset& rules, Ticks ticks);

} // namespace kickwell
