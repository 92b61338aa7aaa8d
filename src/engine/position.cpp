#include "engine/position.hpp"

#include "engine/editor.hpp"
#include "engine/engine_core.hpp"

#include <utility>

namespace kickwell {
namespace {

void setUp(EngineCore& core, const Position& position) {
    EngineState& state = core.state;
    if (position.hold) state.hold = state.queue.dress(*core.rules, *position.hold);
    if (position.piece) {
        state.now = 0;
        placePiece(core, *position.piece, state.queue.dress(*core.rules, position.piece->id));
    }
    finishDueDelays(core);
}

} // namespace

void suspend(EngineState& state, Ticks countdown) {
    if (countdown <= 0 || state.phase == Phase::Countdown || state.over) return;
    state.suspended = {std::exchange(state.phase, Phase::Countdown),
                       std::exchange(state.now, -countdown), std::exchange(state.phaseEnd, 0)};
}

void endSuspension(EngineState& state) {
    if (!state.suspended) return;
    state.phase = state.over ? Phase::Over : state.suspended->phase;
    state.now = state.suspended->now;
    state.phaseEnd = state.suspended->phaseEnd;
    state.suspended.reset();
}

Engine startFrom(std::shared_ptr<const Ruleset> rules, const Position& position,
                 const EngineOptions& options, const Overrides& overrides) {
    std::unique_ptr<EngineCore> core =
        makeCore(std::move(rules), options, overrides, position.queue);
    EngineState& state = core->state;
    if (position.exact) {
        state = translated(*position.exact, *core->rules);
        state.options.handling = options.handling;
        state.overrides = overrides;
    }
    state.board = position.board.value_or(Board{core->rules->board});
    state.progress.score = position.score;
    state.progress.lines = position.lines;
    if (position.exact) {
        fitToRules(*core);
        suspend(state, options.countdown);
    } else {
        setUp(*core, position);
    }
    return EngineCore::wrap(std::move(core));
}

Position positionOf(const Engine& engine) {
    const EngineState& state = stateOf(engine);
    Position position{.board = state.board,
                      .hold = engine.held(),
                      .score = engine.score(),
                      .lines = engine.lines()};
    if ((state.suspended ? state.suspended->phase : state.phase) == Phase::Falling)
        position.queue.push_back(state.active.piece.id);
    for (const PieceId id : engine.previews()) position.queue.push_back(id);
    for (const PieceId id : state.queue.restOfScript()) position.queue.push_back(id);
    return position;
}

Position exactPositionOf(const Engine& engine, HeldKeys keys) {
    EngineCore core = EngineCore::of(engine);
    endSuspension(core.state);
    if (keys == HeldKeys::Release)
        for (std::size_t index = 0; index < actionNames.size(); ++index)
            applyInput(core, {static_cast<Action>(index), false});

    const Ruleset& rules = engine.rules();
    SavedState saved{.ticksPerSecond = rules.clock.ticksPerSecond, .state = std::move(core.state)};
    for (const PieceType& type : rules.pieces) saved.pieces.push_back(type.name);
    for (const Grade& grade : rules.grades) saved.grades.push_back(grade.name);
    Position position = positionOf(engine);
    position.exact = std::make_shared<const SavedState>(std::move(saved));
    return position;
}

} // namespace kickwell
