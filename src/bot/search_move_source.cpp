#include "bot/search_move_source.hpp"

#include "bot/keys.hpp"
#include "engine/editor.hpp"

namespace kickwell::bot {

std::optional<Plan> SearchMoveSource::choose(MovePlanner& planner) {
    if (const auto& rules = sharedRulesOf(planner.engine()); !search_ || rules != rules_) {
        search_.emplace(*rules, weights_, effort_);
        rules_ = rules;
    }
    const Situation& situation = planner.situation();
    const auto planBestOf = [&](const std::vector<Choice>& choices) {
        const std::vector<Choice> ranking = search_->rank(situation, choices);
        return ranking.empty() ? std::nullopt : planner.planFor(ranking.front());
    };
    // Timing every placement is costly, so it waits until the best is found to be out of reach.
    // Under strong gravity they are few, and depend on the timing.
    if (situation.fall == Fall::Free)
        if (auto plan = planBestOf(search_->choicesIn(situation))) return plan;
    return planBestOf(planner.reachable());
}

std::optional<Choice> hintFor(const Engine& engine, const Temperaments& weights,
                              const Effort& effort) {
    if (!engine.piece()) return std::nullopt;
    Engine copy = engine;
    Editor{copy}.setHandling(Tempo{}.handling());
    // Without gravity some rulesets could never lock the piece, and a plan must end in a lock.
    if (!engine.rules().hardDrop) Editor{copy}.setGravity(true);
    MovePlanner planner{copy, pressIntervalOf(engine.rules(), {})};
    const std::optional<Plan> plan = SearchMoveSource{weights, effort}.choose(planner);
    return plan ? std::optional{plan->choice} : std::nullopt;
}

} // namespace kickwell::bot
