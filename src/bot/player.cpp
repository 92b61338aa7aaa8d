#include "bot/player.hpp"

#include "bot/mode_objective.hpp"

#include <algorithm>
#include <utility>

namespace kickwell::bot {

bool Player::needsPlan(const Engine& engine) const {
    return controller_.needsPlan(engine) && !abandonedTurn_.matches(engine);
}

std::span<const Input> Player::inputsFor(const Lane& lane) {
    if (needsPlan(lane.engine())) plan(lane.engine(), objectiveOf(lane));
    return controller_.inputsFor(lane.engine());
}

std::span<const Input> Player::inputsFor(const Engine& engine) {
    if (needsPlan(engine)) plan(engine, nullptr);
    return controller_.inputsFor(engine);
}

void Player::plan(const Engine& engine, std::shared_ptr<const Objective> objective) {
    const std::optional<Engine> start = afterDelay(engine, controller_.delayFor(engine));
    if (!start) {
        abandonedTurn_ = TurnId::of(engine);
        return;
    }
    const auto began = std::chrono::steady_clock::now();
    MovePlanner planner{*start, controller_.pressInterval(engine), cancel_, std::move(objective)};
    controller_.follow(*start, requirePlan(*source_, planner));
    thinking_ += std::chrono::steady_clock::now() - began;
    ++plans_;
}

std::chrono::microseconds Player::thinkingTime() const {
    return std::chrono::duration_cast<std::chrono::microseconds>(thinking_ / std::max(1, plans_));
}

} // namespace kickwell::bot
