#pragma once

#include "engine/garbage.hpp"
#include "engine/piece_queue.hpp"
#include "search/bot/beam_search.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace kickwell::bot {

/// A position, and what playing on from it came to.
struct Sample {
    Features features;
    Score expected = 0;
    Score found = 0;
};

/// An endless game without a clock, which yields positions to learn from.
class Course {
public:
    struct Terms {
        Fall fall = Fall::Free;
        int nodes = 0;
        int garbage = 0; ///< Rows that are sent to it in every 100 pieces.
    };

    static constexpr int largestAttack = 7;
    static constexpr int mostGarbage = 50 * (largestAttack + 1); ///< An attack with every piece.

    Course(std::shared_ptr<const Ruleset> rules, const Terms& terms, std::uint64_t seed);

    void setWeights(const Weights& weights);

    /// Positions among which a search would have to choose, each played on with the same pieces and
    /// the same garbage. The game goes on from the one that did best.
    [[nodiscard]] std::vector<Sample> nextRivals();

    /// Since the weights were set.
    [[nodiscard]] double rewardForPiece() const;
    [[nodiscard]] int losses() const { return losses_; }

private:
    /// What is left to chance, so that a copy gives each rival the same luck.
    struct Luck {
        PieceQueue queue;
        GarbageQueue garbage;
        Random attacks;
    };

    void restart();
    [[nodiscard]] std::optional<Situation> situationAt(const SearchState& state, Luck& luck,
                                                       int locks) const;
    [[nodiscard]] Score playOn(SearchState state, Luck luck);

    std::shared_ptr<const Ruleset> rules_;
    Terms terms_;
    int sight_; ///< The pieces in a line. Its first lock sees more than a player, its last less.
    Random random_;
    Luck luck_;
    SearchState state_;
    std::optional<BeamSearch> search_;
    std::optional<Evaluator> evaluator_;
    Score reward_ = 0;
    int pieces_ = 0;
    int losses_ = 0;
};

} // namespace kickwell::bot
