#pragma once

#include "app/render/blocks.hpp"

#include <vector>

// Where the boards of a match go, in a window of any shape.
namespace kickwell::app {

inline constexpr float namePlateHeight = 58;

/// The place of one small board, and below it that of its name.
struct SmallPlace {
    Rect board;
    Rect namePlate;
    Rect queue; ///< Above the board, for hold and previews. Only a single rival has any height.
};

/// Boards are counted from the player's own: first the large ones, and then the small.
struct MatchLayout {
    std::vector<Rect> large; ///< Each has room for a name plate at its top.
    std::vector<SmallPlace> small;
    Rect scoreboard;        ///< Over the small boards, if there are any.
    bool isStacked = false; ///< Two large boards stand one above the other.
};

/// Boards stand side by side, unless another arrangement shows them much larger. The first
/// `ownSeats` are always large.
[[nodiscard]] MatchLayout layOutMatch(const Canvas& canvas, const Rect& area, const Ruleset& rules,
                                      int players, int ownSeats = 1);

/// The part of a large board's area that is left for its well and figures.
[[nodiscard]] Rect belowNamePlate(const Rect& large);

} // namespace kickwell::app
