#pragma once

#include "engine/piece_type.hpp"
#include "json/reader.hpp"

namespace kickwell {

/// A piece's states, from its "shape" or "states" and its "spin_corners"; none if they are wrong.
[[nodiscard]] std::vector<Shape> readStates(json::Object& piece);

/// Whether one piece's first state is, wherever it lies in its grid, a state of the other.
[[nodiscard]] bool haveSameShape(const PieceType& left, const PieceType& right);

} // namespace kickwell
