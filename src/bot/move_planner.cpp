#include "bot/move_planner.hpp"

#include "engine/editor.hpp"
#include "search/bot/level.hpp"

#include <utility>

namespace kickwell::bot {

MovePlanner::MovePlanner(const Engine& engine, Ticks pressInterval, CancelToken cancel,
                         std::shared_ptr<const Objective> objective)
    : engine_(engine), pressInterval_(pressInterval), cancel_(cancel),
      situation_(situationOf(engine, pressInterval)), objective_(std::move(objective)) {
    if (const auto left = objective_ ? objective_->demands().piecesLeft : std::nullopt)
        situation_.limitPieces(*left);
}

PathFinder& MovePlanner::pathFinder(bool hold) {
    std::optional<PathFinder>& slot = pathFinders_[hold ? 1 : 0];
    return slot ? *slot : slot.emplace(engine_, pressInterval_, hold, cancel_);
}

std::optional<Plan> MovePlanner::planFor(const Choice& choice) {
    const std::optional<PieceId> id =
        choice.hold ? situation_.alternative() : situation_.queue.front();
    if (id != choice.placement.piece.id) return std::nullopt;
    return pathFinder(choice.hold).planFor(choice.placement);
}

std::vector<Choice> MovePlanner::reachable() {
    std::vector<Choice> choices = pathFinder(false).reachable();
    if (situation_.alternative())
        for (const Choice& choice : pathFinder(true).reachable()) choices.push_back(choice);
    return choices;
}

std::optional<Plan> MovePlanner::anyPlan() {
    const std::vector<Choice> choices = pathFinder(false).reachable();
    return choices.empty() ? std::nullopt : planFor(choices.front());
}

MovePlanner quickestPlanner(Engine engine, CancelToken cancel,
                            std::shared_ptr<const Objective> objective) {
    Editor{engine}.setHandling(Tempo{}.handling());
    return {engine, pressIntervalOf(engine.rules(), {}), cancel, std::move(objective)};
}

} // namespace kickwell::bot
