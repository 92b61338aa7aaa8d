#include "app/screens/play/live_input.hpp"

#include <algorithm>

namespace kickwell::app {
namespace {

/// Soft drop acts only while it is held, so a tap must last a tick or it would be lost.
bool undoesSoftDrop(Input input, const std::vector<Input>& sameTick) {
    return input == Input{Action::SoftDrop, false} &&
           std::ranges::count(sameTick, Input{Action::SoftDrop, true}) > 0;
}

/// The keys that have been down all along: the oldest of `now`, while `before` has them in order.
PressedKeys keysKeptDown(std::span<const Action> before, std::span<const Action> now) {
    PressedKeys kept;
    auto rest = before.begin();
    for (const Action action : now) {
        if (!isSustained(action)) continue;
        rest = std::find(rest, before.end(), action);
        if (rest == before.end()) break;
        kept.apply({action, true});
    }
    return kept;
}

} // namespace

void KeySource::queue(const Stamped& stamped) {
    waiting_.push_back(stamped);
    pressed_.apply(stamped.input);
}

void KeySource::catchUp(const Ruleset& rules, Time now, std::span<const Action> held) {
    dropKeyIsSonic_ = rules.sonicDrop && !rules.hardDrop;
    const PressedKeys before = pressed_;
    const PressedKeys kept = keysKeptDown(before.actions(), held);
    for (const Action action : before.actions())
        if (!kept.contains(action)) queue({now, {action, false}, true});
    // An engine ignores the press of a key that it holds, and a new one needs it.
    for (const Action action : held)
        if (isSustained(action)) queue({now, {action, true}, true});
}

void KeySource::add(const CommandEvent& event) {
    std::optional<Action> action = actionOf(event.command);
    if (!action) return;
    if (action == Action::HardDrop && dropKeyIsSonic_) action = Action::SonicDrop;
    queue({event.time, {*action, event.pressed}});
}

SeatInputs KeySource::next(const TickClock& clock) {
    due_.clear();
    SeatInputs inputs;
    for (; !waiting_.empty() && clock.hasReached(waiting_.front().time); waiting_.pop_front()) {
        const Stamped& stamped = waiting_.front();
        const bool isOutOfTurn = stamped.isMadeUp && inputs.madeUp < due_.size();
        if (isOutOfTurn || undoesSoftDrop(stamped.input, due_)) break;
        due_.push_back(stamped.input);
        if (stamped.isMadeUp) ++inputs.madeUp;
    }
    inputs.keys = due_;
    return inputs;
}

void LiveInput::start(const Ruleset& rules, Time now, const InputMapper& keys) {
    clock_.start(rules.clock, now);
    keys_.catchUp(rules, now, keys.heldActions());
}

void LiveInput::play(Time now, const std::function<void(const TickInputs&)>& tick) {
    while (clock_.step(now)) tick({keys_.next(clock_)});
}

} // namespace kickwell::app
