#pragma once

#include "app/input/input_mapper.hpp"
#include "app/render/canvas.hpp"
#include "match/session.hpp"

#include <deque>
#include <functional>

namespace kickwell::app {

/// A person's presses, each given to the tick in which it was made. A slow frame therefore neither
/// shifts nor loses an input.
class KeySource final : public InputSource {
public:
    /// `pressed` are the keys that the game takes to be down already.
    explicit KeySource(const PressedKeys& pressed = {}) : pressed_(pressed) {}

    /// Makes up the inputs that a start or a pause needs. Keys are let go, except those that move
    /// the piece and that are in `held`, which has the oldest press first.
    void catchUp(const Ruleset& rules, Time now, std::span<const Action> held);

    /// Takes a press or release of an action, and ignores other commands.
    void add(const CommandEvent& event);

    [[nodiscard]] SeatInputs next(const TickClock& clock);
    [[nodiscard]] SeatInputs next(const Lane& /*lane*/, const TickClock& clock) override {
        return next(clock);
    }

private:
    struct Stamped {
        Time time;
        Input input;
        bool isMadeUp = false;
    };

    void queue(const Stamped& stamped);

    bool dropKeyIsSonic_ = false;
    std::deque<Stamped> waiting_;
    PressedKeys pressed_; ///< As last queued.
    std::vector<Input> due_;
};

/// The keys and the clock of a board that is in no session, such as the practice room's.
class LiveInput {
public:
    /// Starts the clock at `now`, as after a pause.
    void start(const Ruleset& rules, Time now, const InputMapper& keys);
    void add(const CommandEvent& event) { keys_.add(event); }

    /// Calls `tick` for each tick that has begun by `now`.
    void play(Time now, const std::function<void(const TickInputs&)>& tick);

private:
    TickClock clock_;
    KeySource keys_;
};

} // namespace kickwell::app
