#pragma once

#include "engine/scoring.hpp"
#include "search/bot/weights.hpp"

#include <array>
#include <bitset>

namespace kickwell::bot {

/// In the units of the weights.
using Score = std::int64_t;

[[nodiscard]] bool canSpin(const PieceType& type);

/// What the ruleset pays for, as the bot values it.
class Payoffs {
public:
    /// With `demands`, a clear is worth its progress too, and one that would lose is worth nothing.
    Payoffs(const Ruleset& rules, const Weights& weights, const Demands* demands = nullptr);

    /// The score of a lock's attack and points, the points being those of the first level.
    [[nodiscard]] Score scoreOf(const LockResult& result) const;

    /// The score of a clear that has no streak behind it.
    [[nodiscard]] Score of(int lines, Spin spin) const { return clears_[indexOf(spin)][lines]; }

    [[nodiscard]] bool isPunished(int lines, Spin spin) const {
        return punished_[indexOf(spin)][lines];
    }

    /// The score of the smallest full spin that is worth a piece.
    [[nodiscard]] Score leastSpin() const {
        return of(isPunished(1, Spin::Full) ? 2 : 1, Spin::Full);
    }

    /// The number of lines that pays best for each line, of those that one piece can clear.
    [[nodiscard]] int bestLines() const { return bestLines_; }

    /// Whether no piece's spin pays better than this one's.
    [[nodiscard]] bool isSpinner(PieceId id) const { return spinners_[id]; }

    /// Whether it can clear the `bestLines`, and those are more than one.
    [[nodiscard]] bool isLong(PieceId id) const { return longPieces_[id]; }

    /// The level at which `scoreOf` expects points to be counted.
    [[nodiscard]] int level() const { return level_; }

private:
    [[nodiscard]] LockResult resultOf(const Ruleset& rules, int lines, Spin spin) const;
    void heed(const Demands& demands, int goalWeight);
    void findSpinners(const Ruleset& rules);

    int attackWeight_;
    int pointsWeight_;
    int level_;
    int bestLines_ = 1;
    std::int64_t bestPoints_ = 1;
    std::array<std::array<Score, limits::maxShapeSize + 1>, spinNames.size()> clears_{};
    std::array<std::bitset<limits::maxShapeSize + 1>, spinNames.size()> punished_{};
    std::bitset<limits::maxPieces> spinners_;
    std::bitset<limits::maxPieces> longPieces_;
};

} // namespace kickwell::bot
