#include "engine/engine_core.hpp"

#include <algorithm>

namespace kickwell {
namespace {

int countBelow(const RowSet& rows, int row) {
    return static_cast<int>((rows << (rows.size() - row)).count());
}

/// Judges the cells that the clear left, where they have come to rest.
bool isLockedOut(const Ruleset& rules, const Piece& piece, const RowSet& cleared) {
    int visible = 0;
    int hidden = 0;
    for (const Point cell : rules.shapeOf(piece).cells) {
        const int row = piece.at.y + cell.y;
        if (!cleared[row])
            ++(row - countBelow(cleared, row) < rules.board.height ? visible : hidden);
    }
    switch (rules.topOut.lockOut) {
    case TopOutRules::LockOut::Whole: return hidden > 0 && visible == 0;
    case TopOutRules::LockOut::Partial: return hidden > 0;
    case TopOutRules::LockOut::Off: break;
    }
    return false;
}

LockResult settleAccounts(EngineCore& core, const RowSet& cleared) {
    const Ruleset& rules = *core.rules;
    EngineState& state = core.state;
    Progress& progress = state.progress;
    Clear clear{.lines = static_cast<int>(cleared.count()),
                .spin = state.active.spin,
                .perfect = cleared.any() && state.board.bits().stackHeight() == 0,
                .level = progress.level,
                .softDropFrames = rules.clock.framesIn(state.active.softDropTicks)};
    ++progress.pieces;
    progress.lines += clear.lines;
    if (state.overrides.levelUp) progress.levelUpByLines(rules, clear.lines);
    clear.levelAfter = progress.level;

    LockResult result = reward(rules, clear, state.streak);
    result.clearedRows = cleared;
    result.sent = rules.garbage.cancel ? state.garbage.cancel(result.attack) : result.attack;
    progress.addPoints(rules, result.points + std::int64_t{state.active.unpaidSoftDropRows} *
                                                  rules.scoring.softDrop);
    return result;
}

void raiseWaitingGarbage(EngineCore& core) {
    const Ruleset& rules = *core.rules;
    int risen = 0;
    while (!core.state.over && risen < rules.garbage.maxPerLock.value_or(limits::maxRows + 1)) {
        const auto row =
            core.state.garbage.takeRow(rules.garbage, rules.board.width, core.state.now);
        if (!row) break;
        raiseGarbageRow(core, *row);
        ++risen;
    }
    if (risen > 0) core.report(EventKind::GarbageRose, risen);
}

void startDelays(EngineCore& core, const Piece& locked, bool cleared) {
    const TimingRules& timing = core.rules->timing;
    EngineState& state = core.state;
    const int middleRow = locked.at.y - core.rules->shapeOf(locked).gridSize.y / 2;
    state.entryDelay = timing.entryDelay.nearest(state.progress.level) +
                       timing.entryDelayByHeight.earned(middleRow);
    state.phase = Phase::Clearing;
    state.phaseEnd = state.now;
    if (cleared) {
        state.phaseEnd += timing.clearDelay.nearest(state.progress.level);
        if (const Ticks align = timing.clearDelayAlign; align > 0)
            state.phaseEnd = (state.phaseEnd + align - 1) / align * align;
    }
    finishDueDelays(core);
}

} // namespace

void lockPiece(EngineCore& core) {
    const Ruleset& rules = *core.rules;
    EngineState& state = core.state;
    const Piece piece = state.active.piece;
    const bool overlaps = !core.movement().fits(piece);
    const int levelBefore = state.progress.level;

    state.board.stamp(rules.shapeOf(piece), piece.at, state.active.dealt.block);
    const RowSet cleared = overlaps ? RowSet{} : state.board.clearFullRows();
    state.garbageRows -= countBelow(cleared, state.garbageRows);
    const LockResult result = settleAccounts(core, cleared);
    core.events.push_back({EventKind::Locked, piece, result.lines, result.spin, result});
    noteLevelChange(core, levelBefore);
    state.phase = Phase::Clearing;
    state.holdUsed = false;
    state.hangsUntil = 0;

    if (overlaps)
        endGame(core, GameOver::BlockOut);
    else if (isLockedOut(rules, piece, cleared))
        endGame(core, GameOver::LockOut);
    else if (cleared.none() || !rules.garbage.heldByClear)
        raiseWaitingGarbage(core);

    if (rules.topOut.topRow && state.board.bits().stackHeight() >= rules.board.height)
        endGame(core, GameOver::TopOut);
    if (!state.over) startDelays(core, piece, cleared.any());
}

void lockByTime(EngineCore& core) {
    // The player's own hard drop may be on its way, and must not land on the next piece.
    if (const Ticks guard = core.state.handling.hardDropGuard; guard > 0)
        core.state.hardDropAllowedAt = core.state.now + guard;
    lockPiece(core);
}

void raiseGarbageRow(EngineCore& core, Bitboard::Row cells) {
    EngineState& state = core.state;
    state.garbageRows = std::min(state.garbageRows + 1, core.rules->board.rows());
    if (!state.board.raise(cells)) endGame(core, GameOver::TopOut);
}

void noteLevelChange(EngineCore& core, int levelBefore) {
    Progress& progress = core.state.progress;
    if (progress.level == levelBefore) return;
    progress.passCheckpoints(*core.rules, levelBefore, core.state.now);
    updatePace(core);
    core.report(EventKind::LevelUp, progress.level);
}

void endGame(EngineCore& core, GameOver reason) {
    if (core.state.over) return;
    core.state.over = reason;
    core.state.phase = Phase::Over;
    core.report(EventKind::Over);
}

} // namespace kickwell
