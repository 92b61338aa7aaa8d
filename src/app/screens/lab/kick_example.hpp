#pragma once

#include "engine/movement.hpp"

#include <optional>

namespace kickwell::app {

/// A stack, and a turn that is worth watching on it.
struct KickExample {
    Bitboard stack;
    Piece piece;
    Turn turn = Turn::Clockwise;
};

/// Builds a stack round the most striking kick of one piece, or of any: a spin if there is one, won
/// by a late test. Nothing if no piece can turn.
[[nodiscard]] std::optional<KickExample> findKickExample(const Ruleset& rules,
                                                         std::optional<PieceId> only = {});

} // namespace kickwell::app
