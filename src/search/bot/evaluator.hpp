#pragma once

#include "search/bot/features.hpp"

namespace kickwell::bot {

/// Scores locks and the stacks that they leave.
class Evaluator {
public:
    Evaluator(const Ruleset& rules, const Weights& weights, const Conditions& conditions = {});

    [[nodiscard]] bool caresForSpins() const { return caresForSpins_; }

    /// Locks a piece, and returns the reward for that lock alone. `next` is the piece that will
    /// then appear, if it is known.
    [[nodiscard]] Score lock(SearchState& state, const Choice& choice,
                             std::optional<PieceId> next) const;

    /// The score of a position, apart from the locks that led to it.
    [[nodiscard]] Score evaluate(const SearchState& state, const Deal& deal = {});

    /// What `evaluate` weighs.
    [[nodiscard]] Features featuresOf(const SearchState& state, const Deal& deal = {}) {
        return meter_.measure(state, deal);
    }

private:
    [[nodiscard]] RowSet rowsFilledBy(const Stack& stack, const Piece& piece) const;
    [[nodiscard]] bool isBlockedOut(const Stack& stack, PieceId id) const;
    [[nodiscard]] Clear clearOf(const SearchState& state, int lines, Spin spin) const;
    [[nodiscard]] Score settle(SearchState& state, const Clear& clear) const;
    [[nodiscard]] Score pursue(SearchState& state, const TrialLock& lock) const;
    [[nodiscard]] Score progressOf(const Objective& objective) const;
    [[nodiscard]] std::optional<Score> awaitNextPiece(SearchState& state, int lines,
                                                      std::optional<PieceId> next) const;
    [[nodiscard]] bool isInDanger(const SearchState& state) const;
    [[nodiscard]] Score perilOf(const SearchState& state) const;

    const Ruleset* rules_;
    Weights weights_;
    std::array<Score, weightKeys.size()> hundredths_{}; ///< Of a unit, for one part of a feature.
    Conditions conditions_;
    Payoffs payoffs_;
    SpawnArea spawn_;
    FeatureMeter meter_;
    bool caresForSpins_;
};

/// The score of a lock that ends the game: less than that of any other.
inline constexpr Score lossScore = -1'000'000'000;

} // namespace kickwell::bot
