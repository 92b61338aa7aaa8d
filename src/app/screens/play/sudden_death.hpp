#pragma once

#include "bot/keys.hpp"
#include "match/lane.hpp"

namespace kickwell::app {

/// Plays a seat to the end of its round, by locking each piece where it appears. Under rules in
/// which that never tops out, it gives up the match at last.
class SuddenDeath {
public:
    /// Call it before every tick. The result stays valid until the next call.
    [[nodiscard]] SeatInputs next(const Lane& lane);

private:
    bot::KeyChange keys_;
    Ticks played_ = 0;
};

} // namespace kickwell::app
