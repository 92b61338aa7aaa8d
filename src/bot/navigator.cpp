#include "bot/navigator.hpp"

namespace kickwell::bot {

Navigator::Navigator(const Engine& engine, Ticks pressInterval)
    : engine_(engine), pressInterval_(pressInterval),
      situation_(situationOf(engine, pressInterval)) {}

Steering& Navigator::steering(bool hold) {
    std::optional<Steering>& slot = steering_[hold ? 1 : 0];
    return slot ? *slot : slot.emplace(engine_, pressInterval_, hold);
}

std::optional<Plan> Navigator::planFor(const Choice& choice) {
    const std::optional<PieceId> id =
        choice.hold ? situation_.alternative() : situation_.queue.front();
    if (id != choice.placement.piece.id) return std::nullopt;
    return steering(choice.hold).planFor(choice.placement);
}

std::vector<Choice> Navigator::reachable() {
    std::vector<Choice> choices = steering(false).reachable();
    if (situation_.alternative())
        for (const Choice& choice : steering(true).reachable()) choices.push_back(choice);
    return choices;
}

std::optional<Plan> Navigator::anyPlan() {
    const std::vector<Choice> choices = steering(false).reachable();
    return choices.empty() ? std::nullopt : planFor(choices.front());
}

} // namespace kickwell::bot
