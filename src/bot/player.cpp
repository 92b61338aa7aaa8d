#include "bot/player.hpp"

#include <algorithm>

namespace kickwell::bot {

std::span<const Input> Player::inputsFor(const Engine& engine) {
    if (controller_.needsPlan(engine) && !abandonedTurn_.matches(engine)) plan(engine);
    return controller_.inputsFor(engine);
}

void Player::plan(const Engine& engine) {
    const std::optional<Engine> start = afterDelay(engine, controller_.delayFor(engine));
    if (!start) {
        abandonedTurn_ = TurnId::of(engine);
        return;
    }
    const auto began = std::chrono::steady_clock::now();
    MovePlanner planner{*start, controller_.pressInterval(engine), cancel_};
    controller_.follow(*start, requirePlan(*source_, planner));
    thinking_ += std::chrono::steady_clock::now() - began;
    ++plans_;
}

std::chrono::microseconds Player::thinkingTime() const {
    return std::chrono::duration_cast<std::chrono::microseconds>(thinking_ / std::max(1, plans_));
}

} // namespace kickwell::bot
