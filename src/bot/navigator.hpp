#pragma once

#include "bot/steering.hpp"

#include <array>

namespace kickwell::bot {

/// Steering for the piece in play and for the one that hold would bring out.
class Navigator {
public:
    /// `engine` must have a piece in play. Plans start at its present tick.
    Navigator(const Engine& engine, Ticks pressInterval);

    [[nodiscard]] const Engine& engine() const { return engine_; }
    [[nodiscard]] const Situation& situation() const { return situation_; }

    [[nodiscard]] std::optional<Plan> planFor(const Choice& choice);
    [[nodiscard]] std::vector<Choice> reachable();

    /// A plan that locks the piece where it is, if anything can lock it.
    [[nodiscard]] std::optional<Plan> anyPlan();

private:
    Steering& steering(bool hold);

    Engine engine_;
    Ticks pressInterval_;
    Situation situation_;
    std::array<std::optional<Steering>, 2> steering_;
};

} // namespace kickwell::bot
