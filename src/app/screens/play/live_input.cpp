#include "app/screens/play/live_input.hpp"

#include <algorithm>

namespace kickwell::app {
namespace {

// Longer than this, the machine was asleep, and the player could not have seen the game go on.
constexpr std::chrono::milliseconds longestCatchUp{500};

/// Soft drop acts only while it is held, so a tap must last a tick or it would be lost.
bool undoesSoftDrop(Input input, const std::vector<Input>& sameTick) {
    return input == Input{Action::SoftDrop, false} &&
           std::ranges::count(sameTick, Input{Action::SoftDrop, true}) > 0;
}

} // namespace

void LiveInput::start(const Ruleset& rules, Time now, const InputMapper& keys) {
    clock_ = rules.clock;
    dropKeyIsSonic_ = rules.sonicDrop && !rules.hardDrop;
    origin_ = now;
    played_ = 0;
    // What was pressed just before a pause still happens.
    for (Stamped& stamped : waiting_) stamped.tick = 0;
    for (int seat = 0; seat < maxSeats; ++seat) {
        for (std::size_t index = 0; index < actionNames.size(); ++index) {
            const auto action = static_cast<Action>(index);
            const bool isHeld = action <= Action::SoftDrop && keys.isHeld(commandOf(action), seat);
            if (isHeld || held_[seat][index]) waiting_.push_back({0, seat, {action, isHeld}});
            held_[seat][index] = isHeld;
        }
    }
}

void LiveInput::add(const CommandEvent& event) {
    std::optional<Action> action = actionOf(event.command);
    if (!action) return;
    if (action == Action::HardDrop && dropKeyIsSonic_) action = Action::SonicDrop;
    waiting_.push_back({tickAt(event.time), event.seat, {*action, event.pressed}});
    held_[event.seat][indexOf(*action)] = event.pressed;
}

Ticks LiveInput::tickAt(Time time) const {
    return clock_.ticksIn(std::chrono::duration_cast<std::chrono::microseconds>(time - origin_));
}

void LiveInput::play(Time now, const std::function<void(const TickInputs&)>& tick) {
    const Ticks current = tickAt(now);
    played_ = std::max(played_, current - clock_.ticksIn(longestCatchUp));
    for (; played_ <= current; ++played_) {
        for (std::vector<Input>& inputs : due_) inputs.clear();
        for (; !waiting_.empty() && waiting_.front().tick <= played_; waiting_.pop_front()) {
            const Stamped& stamped = waiting_.front();
            if (undoesSoftDrop(stamped.input, due_[stamped.seat])) break;
            due_[stamped.seat].push_back(stamped.input);
        }
        tick({due_[0], due_[1]});
    }
}

} // namespace kickwell::app
