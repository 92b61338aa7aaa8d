#pragma once

#include "app/render/blocks.hpp"

namespace kickwell::app {

/// Every piece of a ruleset as a button, as large as `area` allows. Returns how many share a row.
int drawPiecePalette(Canvas& canvas, const Ruleset& rules, const Rect& area,
                     std::optional<PieceId> selected, const std::function<void(PieceId)>& onClick);

/// One piece as it would appear in a game.
[[nodiscard]] QueuedPiece sampleOf(const Ruleset& rules, PieceId id);

} // namespace kickwell::app
