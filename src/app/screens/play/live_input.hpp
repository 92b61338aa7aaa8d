#pragma once

#include "app/input/input_mapper.hpp"
#include "app/render/canvas.hpp"
#include "match/game.hpp"

#include <deque>
#include <functional>

namespace kickwell::app {

/// Joins real time to a game's ticks: it stamps each press with the tick in which it was made, and
/// plays the ticks that are due. A slow frame therefore neither shifts nor loses an input.
class LiveInput {
public:
    /// Starts the clock at `now`, as after a pause. Keys are let go, except those that move the
    /// piece and that the player is still holding.
    void start(const Ruleset& rules, Time now, const InputMapper& keys);

    /// Takes a press or release of an action, and ignores other commands.
    void add(const CommandEvent& event);

    /// Calls `tick` for each tick that has begun by `now`.
    void play(Time now, const std::function<void(const TickInputs&)>& tick);

private:
    struct Stamped {
        Ticks tick = 0;
        int seat = 0;
        Input input;
    };

    [[nodiscard]] Ticks tickAt(Time time) const;

    Clock clock_;
    bool dropKeyIsSonic_ = false;
    Time origin_;
    Ticks played_ = 0;
    std::deque<Stamped> waiting_;
    std::array<std::bitset<actionNames.size()>, maxSeats> held_; ///< As last queued.
    std::array<std::vector<Input>, maxSeats> due_;
};

} // namespace kickwell::app
