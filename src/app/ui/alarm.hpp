#pragma once

#include "app/render/easing.hpp"
#include "match/lane.hpp"

// The warning of a high stack. Its sound and its picture each follow a `Heartbeat`, and so agree.
namespace kickwell::app {

/// Beats by a lane's clock while its stack is in danger, and faster the higher that is.
class Heartbeat {
public:
    enum class Beat : std::uint8_t { None, First, Next };

    /// Call after every tick.
    Beat follow(const Lane& lane);

    [[nodiscard]] bool isBeating() const { return beatAt_.has_value(); }

private:
    std::optional<Ticks> beatAt_;
};

/// Bars that reach in from a side of the window and swell with each beat, for the corner of the
/// eye.
class EdgeAlarm {
public:
    enum class Sides : std::uint8_t { Left, Right, Both };

    /// Call after every tick.
    void notice(const Lane& lane, Time now);

    /// They are as high as `area`.
    void draw(Canvas& canvas, const Rect& area, float danger, Sides sides);

private:
    Heartbeat heart_;
    Time beatAt_;
    Glide<float> level_;
};

} // namespace kickwell::app
