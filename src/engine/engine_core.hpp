#pragma once

#include "engine/movement.hpp"
#include "engine/position.hpp"

#include <memory>
#include <vector>

namespace kickwell {

/// The inside of an `Engine`, on which the steps below work. Code outside this folder reads it
/// through `stateOf` and changes it only through engine/editor.hpp.
struct EngineCore {
    std::shared_ptr<const Ruleset> rules;
    EngineState state;
    std::vector<Event> events;

    [[nodiscard]] static EngineCore& of(Engine& engine) { return *engine.core_; }
    [[nodiscard]] static const EngineCore& of(const Engine& engine) { return *engine.core_; }
    [[nodiscard]] static Engine wrap(std::unique_ptr<EngineCore> core) {
        return Engine{std::move(core)};
    }

    [[nodiscard]] Movement movement() const { return {*rules, state.board.bits()}; }
    [[nodiscard]] bool hasPiece() const { return state.phase == Phase::Falling; }
    void report(EventKind kind, int amount = 0) {
        events.push_back({kind, state.active.piece, amount, state.active.spin, {}, {}});
    }
};

// engine.cpp: the tick.
/// Plays up to `most` ticks without input, stopping after one with an event. Returns how many.
Ticks tickUntilEvent(Engine& engine, Ticks most);

// start.cpp: a new game.
[[nodiscard]] std::unique_ptr<EngineCore> makeCore(std::shared_ptr<const Ruleset> rules,
                                                   const EngineOptions& options,
                                                   const Overrides& overrides,
                                                   std::vector<PieceId> script);
void updatePace(EngineCore& core);

// position.cpp, rule_change.cpp and fitting.cpp: a game that was saved.
void suspend(EngineState& state, Ticks countdown);
void endSuspension(EngineState& state);
[[nodiscard]] EngineState translated(const SavedState& saved, const Ruleset& rules);
void fitToRules(EngineCore& core);

// inputs.cpp: presses and releases.
void applyInputs(EngineCore& core, std::span<const Input> inputs);
void applyInput(EngineCore& core, Input input);
void performAction(EngineCore& core, Action action);

// auto_shift.cpp: DAS and ARR.
void pressShift(EngineCore& core, int direction);
void releaseShift(EngineCore& core, int direction);
void chargeShift(EngineCore& core, Ticks ticks = 1);
/// How many of the coming ticks will surely not shift the piece in play.
[[nodiscard]] Ticks ticksBeforeShift(EngineCore& core);
void repeatShiftIfDue(EngineCore& core);
void cutDas(EngineCore& core);

// piece_moves.cpp: moves of the piece in play, and the resets that they use.
void placePiece(EngineCore& core, const Piece& piece, const QueuedPiece& dealt);
int shiftPiece(EngineCore& core, int direction, int steps);
void turnPiece(EngineCore& core, Turn turn);
int lowerPiece(EngineCore& core, int rows);
[[nodiscard]] bool mustLock(const EngineCore& core);

// gravity.cpp: what time does to the piece in play.
void applyGravity(EngineCore& core);
void fallIfInstant(EngineCore& core);
/// How many of the coming ticks will surely do no more than add gravity to its progress.
[[nodiscard]] Ticks ticksBeforeFall(const EngineState& state);

// locking.cpp: the end of a piece.
void lockPiece(EngineCore& core);
void lockByTime(EngineCore& core);
void raiseGarbageRow(EngineCore& core, Bitboard::Row cells);
void noteLevelChange(EngineCore& core, int levelBefore);
void endGame(EngineCore& core, GameOver reason);

// spawning.cpp: delays, new pieces and hold.
void finishDueDelays(EngineCore& core);
void spawnPiece(EngineCore& core, const QueuedPiece& dealt);
void holdPiece(EngineCore& core);

} // namespace kickwell
