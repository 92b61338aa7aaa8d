#pragma once

#include "engine/piece_type.hpp"
#include "json/reader.hpp"

#include <optional>
#include <vector>

namespace kickwell {

/// "spins", which ends up in each piece.
struct SpinRules {
    std::optional<int> corners = PieceType{}.cornersForSpin;
    Spin immobile = Spin::None;
};

/// Reads a ruleset's "pieces", with their "kicks" and the place that "spawn" gives them, sorted by
/// name. Without a board, they are checked but cannot be played.
[[nodiscard]] std::vector<PieceType> readPieces(json::Object& root,
                                                const std::optional<BoardSize>& board, int scale,
                                                const std::optional<SpinRules>& spins);

} // namespace kickwell
