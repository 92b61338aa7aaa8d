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
    int garbageRows = 0;
    int openerPieces = 0;
    std::shared_ptr<const Objective> objective; ///< Null where the mode asks nothing.

    [[nodiscard]] Objective::Verdict verdict() const {
        return objective ? objective->standing().verdict : Objective::Verdict::Open;
    }
};

/// Scores locks and the stacks that they leave.
class Evaluator {
public:
    /// `now` is the game's time, on which attacks may depend.
    Evaluator(const Ruleset& rules, const Weights& weights, Ticks now = 0,
              const Demands* demands = nullptr);

    [[nodiscard]] bool caresForSpins() const { return caresForSpins_; }

    /// Locks a piece, and returns the reward for that lock alone. `next` is the piece that will
    /// then appear, if it is known.
    [[nodiscard]] Score lock(SearchState& state, const Choice& choice,
                             std::optional<PieceId> next) const;

    /// The score of a position, apart from the locks that led to it.
    [[nodiscard]] Score evaluate(const SearchState& state, Fall fall);

private:
    [[nodiscard]] RowSet rowsFilledBy(const Stack& stack, const Piece& piece) const;
    [[nodiscard]] bool isBlockedOut(const Stack& stack, PieceId id) const;
    [[nodiscard]] Clear clearOf(const SearchState& state, int lines, Spin spin) const;
    [[nodiscard]] Score settle(SearchState& state, const Clear& clear) const;
    [[nodiscard]] Score pursue(SearchState& state, const TrialLock& lock) const;
    [[nodiscard]] Score progressOf(const Objective& objective) const;
    [[nodiscard]] Score chainOf(const Streak& streak) const;
    [[nodiscard]] std::optional<Score> awaitNextPiece(SearchState& state, int lines,
                                                      std::optional<PieceId> next) const;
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
    bool chainsPay_; ///< A long chain is worth more than a short one.
    Ticks now_;
    int spawnRow_;  ///< The lowest row that a new piece needs.
    int spawnLeft_; ///< The columns that new pieces cover.
    int spawnRight_ = 0;
    Surface surface_;
};

/// The score of a lock that ends the game: less than that of any other.
inline constexpr Score lossScore = -1'000'000'000;

} // namespace kickwell::bot
