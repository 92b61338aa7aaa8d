#include "bot/search_move_source.hpp"

#include "engine/editor.hpp"

namespace kickwell::bot {

std::optional<Plan> SearchMoveSource::planBestOf(MovePlanner& planner,
                                                 std::span<const Choice> choices) {
    if (choices.empty()) return std::nullopt;
    ++searches_;
    const Choice best = search_->rank(planner.situation(), choices, planner.cancel()).front();
    latest_ = {planner.situation(), best};
    return planner.planFor(best);
}

std::optional<Plan> SearchMoveSource::choose(MovePlanner& planner) {
    if (const auto& rules = sharedRulesOf(planner.engine()); rules != rules_) {
        search_ = std::make_unique<BeamSearch>(*rules, weights_, effort_, planner.cancel());
        rules_ = rules;
        latest_.reset();
    }
    const Situation& situation = planner.situation();
    if (latest_ && latest_->situation == situation) {
        // The plan came late, or the piece was moved: the choice stands, and needs only new keys.
        if (auto plan = planner.planFor(latest_->choice)) return plan;
    } else if (situation.fall == Fall::Free) {
        // Timing every placement is costly, so it waits until the best is found to be out of reach.
        // Under strong gravity they are few, and depend on the timing.
        if (auto plan = planBestOf(planner, search_->choicesIn(situation, planner.cancel())))
            return plan;
    }
    return planBestOf(planner, planner.reachable());
}

std::optional<Choice> hintFor(const Engine& engine, const Temperaments& weights,
                              const Effort& effort, CancelToken cancel) {
    if (!engine.piece()) return std::nullopt;
    Engine copy = engine;
    Editor{copy}.setHandling(Tempo{}.handling());
    MovePlanner planner{copy, pressIntervalOf(engine.rules(), {}), cancel};
    const std::optional<Plan> plan = SearchMoveSource{weights, effort}.choose(planner);
    return plan ? std::optional{plan->choice} : std::nullopt;
}

} // namespace kickwell::bot
