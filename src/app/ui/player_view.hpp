#pragma once

#include "app/ui/hud_view.hpp"
#include "app/ui/well_view.hpp"

#include <span>

namespace kickwell::app {

inline constexpr float smallMeterWidth = 7;
inline constexpr float smallBoardMargin = 4; ///< Above and below.

/// One player's part of the screen: the well, hold, previews, garbage meter, figures and effects.
class PlayerView {
public:
    /// Call after every tick, with that tick's events.
    void notice(std::span<const Event> events, const Engine& engine, Time now,
                Tally tally = Tally::Points);

    /// Ends all effects, as after a jump in time.
    void reset() { *this = {}; }

    void setSight(StackSight sight) { well_.setSight(sight); }

    /// Returns where the board went, for drawing more on it.
    BoardLayout draw(Canvas& canvas, const Rect& area, const Engine& engine,
                     const SideStats& stats = {}, const ModeSight& mode = {});

    /// Where `drawSmall` puts the board.
    [[nodiscard]] static BoardLayout fitSmall(const Canvas& canvas, const Rect& area,
                                              const Ruleset& rules);

    /// The board alone, for one of many opponents.
    BoardLayout drawSmall(Canvas& canvas, const Rect& area, const Engine& engine,
                          const ModeSight& mode = {});

private:
    WellView well_;
    HudView hud_;
};

} // namespace kickwell::app
