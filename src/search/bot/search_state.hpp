#pragma once

#include "search/bot/objective.hpp"
#include "search/placement.hpp"

#include <memory>
#include <optional>
#include <span>

namespace kickwell::bot {

/// A position that the search has reached.
struct SearchState {
    Stack stack;
    Streak streak;
    std::optional<PieceId> hold;
    int incoming = 0; ///< Rows of garbage that may yet be cancelled.
    int risen = 0;    ///< Rows of garbage under `stack`, whose holes nobody knows yet.
    int garbageRows = 0;
    int openerPieces = 0;
    std::shared_ptr<const Objective> objective; ///< Null where the mode asks nothing.

    [[nodiscard]] Objective::Verdict verdict() const {
        return objective ? objective->standing().verdict : Objective::Verdict::Open;
    }
};

/// The pieces that a search knows, and how many of them a line of play has used.
struct Deal {
    std::span<const PieceId> queue;
    int taken = 0;
};

/// What is the same for every position of one search. `Situation` explains them.
struct Conditions {
    Fall fall = Fall::Free;
    int lostRows = 0;
    Ticks now = 0;
    const Demands* demands = nullptr;
};

} // namespace kickwell::bot
