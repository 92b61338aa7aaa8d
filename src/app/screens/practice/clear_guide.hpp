#pragma once

#include "search/solver/solver.hpp"

namespace kickwell::app {

/// A perfect clear to follow. It knows which step a game has come to, also after an undo.
class ClearGuide {
public:
    struct Search;

    /// Looks for one with the pieces in view, and then with the next few that the game will deal.
    [[nodiscard]] static Search find(const Engine& game, const SolveOptions& options);

    [[nodiscard]] const Solution& steps() const { return steps_; }

    /// Whether it counts on pieces beyond the previews.
    [[nodiscard]] bool looksAhead() const { return looksAhead_; }

    /// Nothing if the game has left the plan, or finished it.
    [[nodiscard]] std::optional<std::size_t> stepAt(const Engine& game) const;

private:
    ClearGuide(Engine game, Solution steps, bool looksAhead);

    Solution steps_;
    std::vector<Bitboard> stacks_; ///< Before each step.
    int piecesBefore_;
    bool looksAhead_;
};

struct ClearGuide::Search {
    std::optional<ClearGuide> guide;
    bool hasUnplayable = false; ///< As in `SolveResult`.
};

} // namespace kickwell::app
