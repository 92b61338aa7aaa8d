#pragma once

#include "bot/path_finder.hpp"
#include "search/bot/objective.hpp"

#include <array>

namespace kickwell::bot {

/// Paths for the piece in play and for the one that hold would bring out.
class MovePlanner {
public:
    /// `engine` must have a piece in play. Plans start at its present tick.
    MovePlanner(const Engine& engine, Ticks pressInterval, CancelToken cancel = {},
                std::shared_ptr<const Objective> objective = {});

    [[nodiscard]] const Engine& engine() const { return engine_; }
    [[nodiscard]] const Situation& situation() const { return situation_; }

    /// What the mode asks; null if nothing.
    [[nodiscard]] const std::shared_ptr<const Objective>& objective() const { return objective_; }

    /// Cancels its own searches, and should cancel those of whoever chooses among its plans.
    [[nodiscard]] CancelToken cancel() const { return cancel_; }

    [[nodiscard]] std::optional<Plan> planFor(const Choice& choice);
    [[nodiscard]] std::vector<Choice> reachable();

    /// A plan that locks the piece where it is, if anything can lock it.
    [[nodiscard]] std::optional<Plan> anyPlan();

private:
    PathFinder& pathFinder(bool hold);

    Engine engine_;
    Ticks pressInterval_;
    CancelToken cancel_;
    Situation situation_;
    std::shared_ptr<const Objective> objective_;
    std::array<std::optional<PathFinder>, 2> pathFinders_;
};

/// A planner that presses as fast as the rules allow, whatever the player's handling.
[[nodiscard]] MovePlanner quickestPlanner(Engine engine, CancelToken cancel = {},
                                          std::shared_ptr<const Objective> objective = {});

} // namespace kickwell::bot
