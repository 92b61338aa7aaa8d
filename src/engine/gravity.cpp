#include "engine/engine_core.hpp"

#include <algorithm>
#include <limits>

namespace kickwell {
namespace {

int takeWholeRows(Speed& progress) {
    if (progress < oneRow) return 0;
    const auto rows = static_cast<int>(progress / oneRow);
    progress %= oneRow;
    return rows;
}

int rowsDueByGravity(EngineState& state) {
    if (state.now < state.hangsUntil) return 0;
    state.active.fallProgress += state.pace.gravity;
    return takeWholeRows(state.active.fallProgress);
}

int rowsDueBySoftDrop(EngineState& state) {
    Keys& keys = state.keys;
    if (!keys.softDropping) return 0;
    ++state.active.softDropTicks;
    if (keys.softDropWait > 0) {
        --keys.softDropWait;
        return 0;
    }
    if (state.pace.softDrop >= oneRow) keys.softDropProgress = state.pace.softDrop;
    const int rows = takeWholeRows(keys.softDropProgress);
    keys.softDropProgress += state.pace.softDrop;
    return rows;
}

void fall(EngineCore& core, int rows) {
    const ScoringRules& scoring = core.rules->scoring;
    EngineState& state = core.state;
    const int fallen = lowerPiece(core, rows);
    if (state.keys.softDropping) {
        if (scoring.softDropPaidAtLock)
            state.active.unpaidSoftDropRows += fallen;
        else
            state.progress.addPoints(*core.rules, std::int64_t{fallen} * scoring.softDrop);
        state.active.manner.softDropRows += fallen;
        core.report(EventKind::SoftDropped, fallen);
    }
    if (state.active.grounded) core.report(EventKind::Landed);
}

bool hasLockDelayRunOut(EngineCore& core) {
    ActivePiece& active = core.state.active;
    if (!core.rules->lock.delay || !core.state.overrides.gravity) return false;
    // Sliding off a ledge starts a whole interval, not the remains of one.
    active.fallProgress = 0;
    return ++active.lockTimer >= core.state.pace.lockDelay;
}

} // namespace

void fallIfInstant(EngineCore& core) {
    const EngineState& state = core.state;
    const Speed speed =
        std::max(state.pace.gravity, state.keys.softDropping ? state.pace.softDrop : 0);
    if (speed >= state.pace.slideFall && !state.active.grounded) fall(core, limits::maxRows);
}

Ticks ticksBeforeFall(const EngineState& state) {
    if (state.active.grounded || state.keys.softDropping || state.now < state.hangsUntil) return 0;
    const Speed room = oneRow - 1 - state.active.fallProgress;
    if (room < state.pace.gravity) return 0;
    return state.pace.gravity > 0 ? room / state.pace.gravity : std::numeric_limits<Ticks>::max();
}

void applyGravity(EngineCore& core) {
    const Ruleset& rules = *core.rules;
    EngineState& state = core.state;
    const int gravityRows = rowsDueByGravity(state);
    const int softRows = rowsDueBySoftDrop(state);
    const bool wasGrounded = state.active.grounded;
    if (!wasGrounded && (gravityRows > 0 || softRows > 0)) {
        fall(core, std::max(gravityRows, softRows));
        if (softRows > gravityRows) state.active.fallProgress = 0;
    }
    if (!state.active.grounded) return;

    // An instant soft drop is blocked in every tick: it would lock piece after piece.
    const bool fallBlocked =
        wasGrounded && (gravityRows > 0 || (softRows > 0 && state.pace.softDrop < instantSpeed));
    const bool isManual = state.keys.softDropping && rules.softDrop->locks;
    if (isManual || (!rules.lock.delay && fallBlocked) || hasLockDelayRunOut(core) ||
        mustLock(core)) {
        state.active.manner.manual = isManual;
        lockByTime(core);
    }
}

} // namespace kickwell
