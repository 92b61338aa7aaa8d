#pragma once

#include "app/render/board_effects.hpp"

#include <string>
#include <vector>

namespace kickwell::app {

/// A statistic beside the board.
struct Stat {
    std::string label;
    std::string value;
    std::optional<Color> color;
};

/// The figures on each side of a board. They stand on the floor of the well.
struct SideStats {
    std::vector<Stat> left;
    std::vector<Stat> right;
};

/// What a mode changes in the picture of a board. Rows are of bits, from the bottom.
struct ModeSight {
    std::size_t mostPreviews = limits::maxPreviews;
    std::span<const std::uint64_t> target;
    std::span<const std::uint64_t> marks;
};

/// How near the stack is to the top, from 0 (safe) to 1, counting garbage that is waiting.
/// A fading stack keeps its height to itself.
[[nodiscard]] float dangerOf(const Engine& engine);

/// How a stack that the rules fade is shown.
enum class StackSight : std::uint8_t {
    ByAge,
    Hidden, ///< While the clock stands still, so that a pause gives no time to learn it.
    Faint,  ///< By age, but never quite gone: for editing it.
    Whole,
};

/// How much of a cell of the stack is seen, from 0 to 1.
[[nodiscard]] float opacityOf(const Engine& engine, Point cell, StackSight sight);

/// One player's part of the screen: the well, hold, previews, garbage meter, figures and effects.
class PlayerView {
public:
    /// Call after every tick, with that tick's events.
    void notice(std::span<const Event> events, const Engine& engine, Time now,
                Tally tally = Tally::Points);

    /// Ends all effects, as after a jump in time.
    void reset() { *this = {}; }

    void setSight(StackSight sight) { sight_ = sight; }

    /// Returns where the board went, for drawing more on it.
    BoardLayout draw(Canvas& canvas, const Rect& area, const Engine& engine,
                     const SideStats& stats = {}, const ModeSight& mode = {});

    /// The board alone, for one of many opponents.
    BoardLayout drawSmall(Canvas& canvas, const Rect& area, const Engine& engine);

private:
    void drawBoard(Canvas& canvas, const BoardLayout& layout, const Engine& engine);

    BoardEffects effects_;
    Time overAt_;
    StackSight sight_ = StackSight::ByAge;
};

} // namespace kickwell::app
