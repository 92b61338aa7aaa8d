#pragma once

#include "engine/position.hpp"
#include "json/reader.hpp"

namespace kickwell {

/// Pieces are stored by name, so that a position outlives an edit of its ruleset.
[[nodiscard]] json::Value toJson(const Position& position, const Ruleset& rules);

/// As much of a stored position as these rules have room for. The stack is cut to the board, and
/// a piece that they lack leaves the queue and hold, and turns to garbage in the stack. If its
/// exact state is damaged, that is reported and the rest is kept.
[[nodiscard]] Position readPosition(const json::Field& field, const Ruleset& rules);

/// The piece whose cells have this lowest x and lowest y, if it exists and lies inside the board.
[[nodiscard]] std::optional<Piece> pieceAt(const Ruleset& rules, std::int64_t id,
                                           std::int64_t state, std::int64_t x, std::int64_t y);

} // namespace kickwell
