#pragma once

#include "engine/limits.hpp"
#include "kickwell/events.hpp"

#include <array>

namespace kickwell {

/// What one player has done, counted from the engine's events.
struct Statistics {
    int pieces = 0;
    int keys = 0; ///< Presses.
    int holds = 0;
    int attack = 0;
    int garbageCleared = 0;
    int longestCombo = 0;
    int backToBacks = 0;
    int perfectClears = 0;
    /// Locks by spin, then by lines; the last entry also counts any more lines.
    std::array<std::array<int, limits::maxGridSize + 1>, 3> clears{};

    void count(const Event& event);

    friend bool operator==(const Statistics&, const Statistics&) = default;
};

} // namespace kickwell
