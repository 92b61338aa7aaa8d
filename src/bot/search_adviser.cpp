#include "bot/search_adviser.hpp"

#include "bot/keys.hpp"
#include "engine/editor.hpp"

namespace kickwell::bot {

std::optional<Plan> SearchAdviser::advise(Navigator& navigator) {
    if (const auto& rules = sharedRulesOf(navigator.engine()); !search_ || rules != rules_) {
        search_.emplace(*rules, weights_, effort_);
        rules_ = rules;
    }
    const Situation& situation = navigator.situation();
    const auto planBestOf = [&](const std::vector<Choice>& choices) {
        const std::vector<Choice> ranking = search_->rank(situation, choices);
        return ranking.empty() ? std::nullopt : navigator.planFor(ranking.front());
    };
    // Timing every placement is costly, so it waits until the best is found to be out of reach.
    // Under strong gravity they are few, and depend on the timing.
    if (situation.fall == Fall::Free)
        if (auto plan = planBestOf(search_->choicesIn(situation))) return plan;
    return planBestOf(navigator.reachable());
}

std::optional<Choice> hintFor(const Engine& engine, const Temperaments& weights,
                              const Effort& effort) {
    if (!engine.piece()) return std::nullopt;
    Engine copy = engine;
    Editor{copy}.setHandling(Tempo{}.handling());
    // Without gravity some rulesets could never lock the piece, and a plan must end in a lock.
    if (!engine.rules().hardDrop) Editor{copy}.setGravity(true);
    Navigator navigator{copy, pressIntervalOf(engine.rules(), {})};
    const std::optional<Plan> plan = SearchAdviser{weights, effort}.advise(navigator);
    return plan ? std::optional{plan->choice} : std::nullopt;
}

} // namespace kickwell::bot
