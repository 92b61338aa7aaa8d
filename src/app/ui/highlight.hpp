#pragma once

#include "app/render/easing.hpp"

#include <array>

namespace kickwell::app {

/// How long a menu takes to show a change: less than the time between two quick presses.
inline constexpr Seconds menuResponse{0.11F};

/// The plate under a list's selected row, which glides from one row to the next.
class Highlight {
public:
    /// Where it now is, on its way to `row`. Without motion it is always there.
    [[nodiscard]] Rect follow(Canvas& canvas, const Rect& row) {
        if (canvas.look().motion() <= 0) return row;
        return {sides_[0].follow(canvas, row.x, menuResponse),
                sides_[1].follow(canvas, row.y, menuResponse),
                sides_[2].follow(canvas, row.width, menuResponse),
                sides_[3].follow(canvas, row.height, menuResponse)};
    }

private:
    std::array<Glide<float>, 4> sides_;
};

/// How much of `row` the plate covers, from 0 to 1. Its text changes colour by as much.
[[nodiscard]] constexpr float shareCovered(const Rect& row, const Rect& plate) {
    const float across = std::min(row.right(), plate.right()) - std::max(row.x, plate.x);
    const float down = std::min(row.bottom(), plate.bottom()) - std::max(row.y, plate.y);
    if (across <= 0 || down <= 0) return 0;
    // Rounding must not leave a covered row a shade off.
    return std::min(1.F, 1.01F * across * down / (row.width * row.height));
}

} // namespace kickwell::app
