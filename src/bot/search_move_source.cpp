#include "bot/search_move_source.hpp"

#include "engine/editor.hpp"
#include "search/solver/solver.hpp"

#include <algorithm>
#include <set>

namespace kickwell::bot {
namespace {

/// Over a higher stack the solver rarely finds a clear, and takes long to say so.
constexpr int highestToSolve = 6;

/// The solver is given one position for so many nodes, which take about as long.
constexpr int nodesForPosition = 5;

bool paysForPerfectClears(const Ruleset& rules) {
    const auto resultOf = [&rules](bool perfect) {
        Streak none;
        return reward(rules, {.lines = 2, .perfect = perfect}, none);
    };
    return resultOf(true).attack > resultOf(false).attack ||
           resultOf(true).points > resultOf(false).points;
}

/// How many positions the solver may visit before this move.
int solversShare(const MovePlanner& planner, const Effort& effort) {
    if (const auto& objective = planner.objective()) {
        if (objective->demands().wantsPerfectClears) return effort.nodes;
        if (objective->demands().style != Demands::Style::Usual) return 0;
    }
    const Ruleset& rules = planner.engine().rules();
    const bool isLow = planner.situation().stack.height() <= highestToSolve * rules.scale;
    return isLow && paysForPerfectClears(rules) ? effort.nodes / nodesForPosition : 0;
}

/// Keeps those that begin in one column: of all in which any begins, the one with this index.
void keepOneColumn(std::vector<Choice>& choices, const Ruleset& rules, int index) {
    const auto columnOf = [&rules](const Choice& choice) {
        const Piece& piece = choice.placement.piece;
        return piece.at.x + rules.shapeOf(piece).low.x;
    };
    std::set<int> columns;
    for (const Choice& choice : choices) columns.insert(columnOf(choice));
    const int kept = *std::next(columns.begin(), index % std::ssize(columns));
    std::erase_if(choices, [&](const Choice& choice) { return columnOf(choice) != kept; });
}

} // namespace

/// Only on a bare floor, and with no task to fail, is one column about as good as another.
bool SearchMoveSource::playsOpening(const MovePlanner& planner) const {
    return opening_ > 0 && stateOf(planner.engine()).progress.pieces == 0 &&
           planner.situation().stack.height() == 0 && !planner.objective();
}

std::optional<Plan> SearchMoveSource::planBestOf(MovePlanner& planner,
                                                 std::vector<Choice> choices) {
    if (choices.empty()) return std::nullopt;
    if (playsOpening(planner)) keepOneColumn(choices, *rules_, opening_);
    ++searches_;
    const Choice best =
        search_->rank(planner.situation(), choices, planner.cancel(), planner.objective()).front();
    latest_ = {planner.situation(), best};
    return planner.planFor(best);
}

std::optional<Plan> SearchMoveSource::planPerfectClear(MovePlanner& planner) const {
    const Situation& situation = planner.situation();
    const int positions = solversShare(planner, effort_);
    if (positions == 0) return std::nullopt;
    const SolveResult found = findPerfectClears(
        search_->generator(), planner.engine(),
        {.knownPieces = std::min<std::size_t>(situation.queue.size(), effort_.previews + 1),
         .maxPositions = static_cast<std::uint64_t>(positions),
         .cancel = planner.cancel()});
    if (found.solutions.empty()) return std::nullopt;

    const Solution& steps = found.solutions.front();
    const Evaluator evaluator{*rules_, {}};
    SearchState state{
        .stack = situation.stack, .streak = situation.streak, .objective = planner.objective()};
    for (const SolutionStep& step : steps) {
        static_cast<void>(evaluator.lock(state, {step.hold, step.placement}, std::nullopt));
        if (state.verdict() == Objective::Verdict::Lost) return std::nullopt;
    }
    // The solver asks for cells, with whatever spin.
    for (const Spin spin : {Spin::None, Spin::Mini, Spin::Full})
        if (auto plan =
                planner.planFor({steps.front().hold, {steps.front().placement.piece, spin}}))
            return plan;
    return std::nullopt;
}

void SearchMoveSource::followRules(const MovePlanner& planner) {
    if (const auto& rules = sharedRulesOf(planner.engine()); rules != rules_) {
        search_ = std::make_unique<BeamSearch>(*rules, weights_, effort_, planner.cancel());
        rules_ = rules;
        latest_.reset();
    }
}

Score SearchMoveSource::scoreOf(const MovePlanner& planner, const Choice& choice) {
    followRules(planner);
    return search_->scoreOfLine(planner.situation(), choice, planner.cancel(), planner.objective());
}

std::optional<Plan> SearchMoveSource::choose(MovePlanner& planner) {
    followRules(planner);
    const Situation& situation = planner.situation();
    const bool isDecided = latest_ && latest_->situation == situation;
    if (!isDecided && !playsOpening(planner))
        if (auto plan = planPerfectClear(planner)) return plan;
    if (isDecided) {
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
    MovePlanner planner = quickestPlanner(engine, cancel);
    const std::optional<Plan> plan = SearchMoveSource{weights, effort}.choose(planner);
    return plan ? std::optional{plan->choice} : std::nullopt;
}

} // namespace kickwell::bot
