#include "engine/engine_core.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace kickwell {
namespace {

Ticks& chargeOf(EngineCore& core, int direction) {
    return core.state.keys.charge[direction > 0 && !core.rules->autoShift.sharedCharge ? 1 : 0];
}

bool isChargeFrozen(const EngineCore& core) {
    const Ruleset& rules = *core.rules;
    if (core.hasPiece())
        return core.state.keys.isHeld(Action::SoftDrop) && rules.softDrop &&
               rules.softDrop->exclusive;
    return core.state.phase != Phase::Countdown && !rules.autoShift.chargeInDelays;
}

} // namespace

void pressShift(EngineCore& core, int direction) {
    core.state.keys.direction = direction;
    if (isChargeFrozen(core)) return;
    chargeOf(core, direction) = 0;
    if (!core.hasPiece()) return;
    const TickHandling& handling = core.state.handling;
    if (shiftPiece(core, direction, 1) == 0) {
        if (core.rules->autoShift.wallCharge) chargeOf(core, direction) = handling.das;
    } else if (handling.das == 0 && handling.arr == 0) {
        // The press is the first column of a slide.
        fallIfInstant(core);
    }
    repeatShiftIfDue(core);
}

void releaseShift(EngineCore& core, int direction) {
    Keys& keys = core.state.keys;
    keys.direction = keys.isHeld(direction < 0 ? Action::Right : Action::Left) ? -direction : 0;
    if (keys.direction == 0) keys.heldThroughLock = false;
}

void chargeShift(EngineCore& core, Ticks ticks) {
    if (core.state.keys.direction == 0 || isChargeFrozen(core)) return;
    Ticks& charge = chargeOf(core, core.state.keys.direction);
    charge = std::min(charge + ticks, core.state.handling.das);
    repeatShiftIfDue(core);
}

Ticks ticksBeforeShift(EngineCore& core) {
    const int direction = core.state.keys.direction;
    if (direction == 0 || core.state.active.blockedDirection == direction || isChargeFrozen(core))
        return std::numeric_limits<Ticks>::max();
    return core.state.handling.das - chargeOf(core, direction) - 1;
}

void repeatShiftIfDue(EngineCore& core) {
    const int direction = core.state.keys.direction;
    const TickHandling& handling = core.state.handling;
    Ticks& charge = chargeOf(core, direction);
    if (direction == 0 || !core.hasPiece() || charge < handling.das) return;
    if (core.state.active.blockedDirection == direction) return;

    // A blocked repeat keeps its charge, and so slips into the first gap that opens.
    if (shiftPiece(core, direction, handling.arr == 0 ? limits::maxWidth : 1) > 0)
        charge = handling.das - handling.arr;
}

void cutDas(EngineCore& core) {
    const TickHandling& handling = core.state.handling;
    const bool heldThroughLock = std::exchange(core.state.keys.heldThroughLock, false);
    if (handling.dasCut == 0 || !(heldThroughLock || core.state.active.shiftBlocked)) return;
    for (Ticks& charge : core.state.keys.charge)
        charge = std::min(charge, handling.das - handling.dasCut);
}

} // namespace kickwell
