#pragma once

#include "app/input/input_mapper.hpp"

namespace kickwell::app {

/// Press-to-bind: waits for the next key, button or axis. Esc cancels (unless the command is pause
/// or back, which it usually is bound to), and so does waiting, for a player with only a pad.
class BindingCapture {
public:
    enum class State : std::uint8_t { Waiting, Captured, Cancelled };

    static constexpr std::chrono::seconds patience{5};

    /// `now` is the time of the update whose press asked for the capture.
    BindingCapture(Command command, InputTime now) : command_(command), started_(now) {}

    /// Call after each update of `mapper`, with the same time, and ignore that update's commands.
    State update(InputMapper& mapper, InputTime now);

    [[nodiscard]] Command command() const { return command_; }
    /// What was pressed, once the state is `Captured`.
    [[nodiscard]] const Binding& binding() const { return binding_; }
    /// Rounded up, for a countdown.
    [[nodiscard]] int secondsLeft(InputTime now) const;

private:
    Command command_;
    InputTime started_;
    State state_ = State::Waiting;
    Binding binding_ = Key::Unknown;
};

} // namespace kickwell::app
