#include "app/screens/play/sudden_death.hpp"

#include "engine/editor.hpp"

namespace kickwell::app {
namespace {

constexpr std::chrono::minutes longestSuddenDeath{5};

/// The key that brings the piece nearer to locking, if any does.
std::optional<Action> nextDropIn(const Engine& engine) {
    const Ruleset& rules = engine.rules();
    const EngineState& state = stateOf(engine);
    if (rules.hardDrop) return Action::HardDrop;
    if (rules.sonicDrop && !state.active.grounded) return Action::SonicDrop;
    if (rules.softDrop && !state.keys.softDropping) return Action::SoftDrop;
    return std::nullopt;
}

} // namespace

SeatInputs SuddenDeath::next(const Lane& lane) {
    const Engine& engine = lane.engine();
    ++played_;
    // In turn, so that no two go out at once and the round has a winner.
    if (lane.ticks() % maxSeats != lane.seat()) return {};
    SeatInputs inputs;
    if (const std::optional<Action> drop = nextDropIn(engine)) {
        keys_ = bot::KeyChange{engine, drop};
        inputs.keys = keys_.inputs();
    }
    inputs.forfeits = timeOf(engine.rules(), played_) > longestSuddenDeath;
    return inputs;
}

} // namespace kickwell::app
