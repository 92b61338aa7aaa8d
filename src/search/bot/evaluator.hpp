#pragma once

#include "search/bot/spin_slots.hpp"

namespace kickwell::bot {

/// A position that the search has reached.
struct Outlook {
    Stack stack;
    Streak streak;
    std::optional<PieceId> hold;
    int incoming = 0; ///< Rows of garbage that may yet be cancelled.
    int risen = 0;    ///< Rows of garbage under `stack`, whose holes nobody knows yet.
};

/// Puts a worth on locks and on the stacks that they leave.
class Evaluator {
public:
    Evaluator(const Ruleset& rules, const Weights& weights);

    [[nodiscard]] bool caresForSpins() const { return caresForSpins_; }

    /// Locks a piece, and returns what that lock is worth by itself.
    [[nodiscard]] Worth lock(Outlook& outlook, const Placement& placement) const;

    /// What a position promises.
    [[nodiscard]] Worth promise(const Outlook& outlook, Fall fall);

private:
    [[nodiscard]] bool endsGame(const Stack& stack, const Piece& piece, int lines) const;
    [[nodiscard]] Worth settle(Outlook& outlook, int lines, Spin spin) const;
    void raiseGarbage(Outlook& outlook, int lines) const;
    [[nodiscard]] bool blocksSpawn(const Outlook& outlook) const;
    [[nodiscard]] Worth danger(int garbage) const;
    [[nodiscard]] Worth outline() const;
    [[nodiscard]] Worth holes() const;
    [[nodiscard]] Worth edges() const;
    [[nodiscard]] Worth climbs() const;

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

/// The worth of a lock that ends the game: less than that of any other.
inline constexpr Worth ruin = -1'000'000'000;

} // namespace kickwell::bot
