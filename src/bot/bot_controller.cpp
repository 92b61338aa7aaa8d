#include "bot/bot_controller.hpp"

#include "engine/editor.hpp"

#include <algorithm>

namespace kickwell::bot {

TurnId TurnId::of(const Engine& engine) {
    const EngineState& state = stateOf(engine);
    return {sharedRulesOf(engine), state.options.seed, state.progress.pieces};
}

bool TurnId::matches(const Engine& engine) const {
    const EngineState& state = stateOf(engine);
    return rules == sharedRulesOf(engine) && seed == state.options.seed &&
           pieces == state.progress.pieces;
}

std::optional<Engine> afterDelay(Engine engine, Delay delay) {
    const EngineState& state = stateOf(engine);
    const int pieces = state.progress.pieces;
    const int row = state.active.piece.at.y;
    const int floor = Movement{engine.rules(), state.board.bits()}.dropped(state.active.piece).at.y;
    const auto mayLinger = [&] {
        return !state.active.grounded && (row - state.active.piece.at.y) * 4 <= row - floor - 2;
    };
    for (Ticks waited = 0; waited < delay.least || (waited < delay.wanted && mayLinger());
         ++waited) {
        engine.tick(KeyChange{engine, std::nullopt}.inputs());
        if (state.progress.pieces != pieces || engine.over()) return std::nullopt;
    }
    return engine;
}

bool BotController::planFits(const Engine& engine) const {
    if (!plan_ || !plannedTurn_.matches(engine) || engine.now() >= plan_->locksAt) return false;
    if (lastTick_ && engine.now() < *lastTick_) return false;
    if (nextStroke_ == plan_->strokes.size()) return true;
    const Stroke& stroke = plan_->strokes[nextStroke_];
    if (engine.now() != stroke.at) return engine.now() < stroke.at;
    return engine.piece() == stroke.expected && stateOf(engine).board.bits() == plannedStack_;
}

bool BotController::needsPlan(const Engine& engine) const {
    return engine.piece() && !planFits(engine);
}

Delay BotController::delayFor(const Engine& engine) {
    Delay delay;
    if (lastPress_ && *lastPress_ < engine.now())
        delay.least = std::max<Ticks>(0, *lastPress_ + pressInterval(engine) - engine.now());
    if (!seenTurn_.matches(engine)) delay.wanted = engine.rules().clock.ticksIn(tempo_.reaction);
    seenTurn_ = TurnId::of(engine);
    return delay;
}

void BotController::follow(const Engine& start, Plan plan) {
    plan_ = std::move(plan);
    nextStroke_ = 0;
    if (lastTick_ > start.now()) lastTick_.reset();
    plannedTurn_ = TurnId::of(start);
    plannedStack_ = stateOf(start).board.bits();
}

std::span<const Input> BotController::inputsFor(const Engine& engine) {
    // Between rounds the engine's clock stands still, and it hears no keys.
    if (lastTick_ == engine.now()) return {};
    if (!planFits(engine)) plan_.reset();
    lastTick_ = engine.now();

    std::optional<Action> press;
    if (plan_ && nextStroke_ < plan_->strokes.size() &&
        plan_->strokes[nextStroke_].at == engine.now())
        press = plan_->strokes[nextStroke_++].press;
    else if (plan_ && nextStroke_ > 0)
        return {};
    if (press) lastPress_ = engine.now();
    keys_ = KeyChange{engine, press};
    return keys_.inputs();
}

} // namespace kickwell::bot
