#pragma once

#include "app/render/blocks.hpp"
#include "app/render/easing.hpp"
#include "app/render/effect_pen.hpp"
#include "match/game.hpp"

#include <span>
#include <vector>

namespace kickwell::app {

/// Where one seat was drawn.
struct SeatPlace {
    BoardLayout board;
    Rect meter;
    Rect namePlate;
    bool isLarge = false;
};

/// The attacks of a match, as they fly from well to meter. They only picture what the meters
/// already show, so they delay nothing.
class Bolts {
public:
    /// Call after every tick.
    void notice(const Game& game, Time now);

    /// `places` are by seat. The colours tell the attacks of `ownSeat` and those on it from the
    /// rest. Only their labels are drawn over the boards.
    void draw(Canvas& canvas, std::span<const SeatPlace> places, int ownSeat, Depth depth) const;

    struct Bolt {
        int from = 0;
        Attack attack;     ///< One that cancels waiting garbage is aimed at its own seat.
        float fromRow = 0; ///< The height of the clear that made it.
        float toRow = 0;   ///< That of the top of the garbage in the meter.
        Time start;
        int rowsMet = 0; ///< Those that it loses midway, to an attack that it crosses.
        bool mayFlash = false;
    };

private:
    void noticeLane(const Game& game, const Lane& lane, Time now);
    void launch(Bolt bolt, bool cancels);

    std::vector<Bolt> bolts_;
    FlashGate flashes_;
};

} // namespace kickwell::app
