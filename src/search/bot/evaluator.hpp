#pragma once

#include "search/bot/spin_slots.hpp"

namespace kickwell::bot {

/// A position that the search has reached.
struct SearchState {
    Stack stack;
    Streak streak;
    std::optional<PieceId> hold;
    int incoming = 0; ///< Rows of garbage that may yet be cancelled.
    int risen = 0;    ///< Rows of garbage under `stack`, whose holes nobody knows yet.
};

/// Scores locks and the stacks that they leave.
class Evaluator {
public:
    Evaluator(const Ruleset& rules, const Weights& weights);

    [[nodiscard]] bool caresForSpins() const { return caresForSpins_; }

    /// Locks a piece, and returns the reward for that lock alone. `next` is the piece that will
    /// then appear, if it is known.
    [[nodiscard]] Score lock(SearchState& state, const Placement& placement,
                             std::optional<PieceId> next) const;

    /// The score of a position, apart from the locks that led to it.
    [[nodiscard]] Score evaluate(const SearchState& state, Fall fall);

private:
    [[nodiscard]] bool locksOutOn(const Stack& stack, const Piece& piece) const;
    [[nodiscard]] bool isBlockedOut(const Stack& stack, PieceId id) const;
    [[nodiscard]] Score settle(SearchState& state, int lines, Spin spin) const;
    [[nodiscard]] bool isInDanger(const SearchState& state) const;
    [[nodiscard]] Score danger(int garbage) const;
    [[nodiscard]] Score outline() const;
    [[nodiscard]] Score holes() const;
    [[nodiscard]] Score edges() const;
    [[nodiscard]] Score climbs() const;

    const Ruleset* rules_;
    Weights weights_;
    Payoffs payoffs_;
    SlotFinder slots_;
    bool caresForSpins_;
    int spawnRow_;  ///< The lowest row that a new piece needs.
    int spawnLeft_; ///< The columns that new pieces cover.
    int spawnRight_ = 0;
    Surface surface_;
};

/// The score of a lock that ends the game: less than that of any other.
inline constexpr Score lossScore = -1'000'000'000;

} // namespace kickwell::bot
