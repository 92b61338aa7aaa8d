#include "engine/engine_core.hpp"
#include "engine/verdicts.hpp"

#include <utility>

namespace kickwell {
namespace {

/// Turned by a held key if that fits (IRS), and otherwise as it was dealt.
Piece entryOf(const EngineCore& core, const QueuedPiece& dealt) {
    const Movement movement = core.movement();
    const PieceId id = dealt.block.piece;
    const Piece upright{id, dealt.state, core.rules->pieces[id].states[dealt.state].spawn};
    if (!core.state.handling.irs) return upright;
    for (const Turn turn : allTurns) {
        if (!core.state.keys.isHeld(actionOf(turn))) continue;
        const Piece turned = movement.turnedInPlace(upright, turn);
        return movement.fits(turned) ? turned : upright;
    }
    return upright;
}

/// The first place from `piece` upwards where it fits; `piece` itself if there is none.
Piece liftedClear(const EngineCore& core, const Piece& piece) {
    for (int lift = 0; lift < core.rules->board.rows(); ++lift)
        if (const Piece lifted = piece.movedBy({0, lift}); core.movement().fits(lifted))
            return lifted;
    return piece;
}

/// Puts `dealt` in hold, and returns the piece that takes its place.
QueuedPiece exchangeWithHold(EngineCore& core, const QueuedPiece& dealt) {
    EngineState& state = core.state;
    state.holdUsed = core.rules->hold == HoldRule::OncePerPiece;
    core.events.push_back({.kind = EventKind::Held, .piece = {dealt.block.piece, dealt.state, {}}});
    const std::optional<QueuedPiece> released = std::exchange(state.hold, dealt);
    return released ? *released : state.queue.take(*core.rules);
}

void spawnNext(EngineCore& core) {
    EngineState& state = core.state;
    if (state.phase == Phase::Entry && state.overrides.levelUp) {
        const int levelBefore = state.progress.level;
        state.progress.levelUpByPiece(*core.rules);
        noteLevelChange(core, levelBefore);
    }
    QueuedPiece dealt = state.queue.take(*core.rules);
    if (state.handling.ihs && state.keys.isHeld(Action::Hold) && !state.holdUsed)
        dealt = exchangeWithHold(core, dealt);
    spawnPiece(core, dealt);
}

} // namespace

void spawnPiece(EngineCore& core, const QueuedPiece& dealt) {
    const Ruleset& rules = *core.rules;
    EngineState& state = core.state;
    cutDas(core);
    state.keys.softDropProgress = 0;
    if (rules.softDrop && rules.softDrop->freshPress) state.keys.softDropping = false;

    Piece piece = core.movement().sunk(entryOf(core, dealt));
    if (rules.topOut.clutch && state.streak.clears > 0) piece = liftedClear(core, piece);
    state.spawnedAt = state.now;
    placePiece(core, piece, dealt);
    if (blocksOut(rules, state.board.bits(), piece)) {
        endGame(core, GameOver::BlockOut);
        return;
    }
    if (rules.spawn.fallAtOnce && state.now >= state.hangsUntil) {
        lowerPiece(core, static_cast<int>(state.pace.gravity / oneRow));
        state.active.fallProgress = state.pace.gravity % oneRow;
    }
    core.report(EventKind::Spawned);

    // With no gap between pieces, a charged DAS must act before a hard drop in the same tick.
    if (state.handling.arr == 0) repeatShiftIfDue(core);
}

void holdPiece(EngineCore& core) {
    if (!core.state.holdUsed) spawnPiece(core, exchangeWithHold(core, core.state.active.dealt));
}

void finishDueDelays(EngineCore& core) {
    EngineState& state = core.state;
    if (state.suspended) {
        if (state.now >= 0) endSuspension(state);
        return;
    }
    if (state.phase == Phase::Clearing && state.now >= state.phaseEnd) {
        state.phase = Phase::Entry;
        state.phaseEnd += state.entryDelay;
    }
    const bool awaitsPiece = state.phase == Phase::Entry || state.phase == Phase::Countdown;
    if (awaitsPiece && state.now >= state.phaseEnd) spawnNext(core);
}

} // namespace kickwell
