#pragma once

#include "search/bot/evaluator.hpp"
#include "search/bot/level.hpp"
#include "search/bot/situation.hpp"
#include "search/move_generator.hpp"

#include <span>
#include <unordered_set>
#include <vector>

namespace kickwell::bot {

/// Looks ahead through the previews and hold, keeping only the best positions at each
/// step. It uses integers alone and never the clock, so it answers alike on every machine.
class BeamSearch {
public:
    /// Where a line of play ends.
    struct Node {
        SearchState state;
        int taken = 0;    ///< Pieces taken from the queue.
        int first = 0;    ///< The choice from which it descends.
        Score reward = 0; ///< By the locks on the way here.
        Score score = 0;  ///< That, and the evaluation of the position.
    };

    /// `rules` must outlive it. Whatever is given a token may throw `Cancelled`.
    BeamSearch(const Ruleset& rules, const Temperaments& weights, const Effort& effort,
               CancelToken cancel = {});

    /// Every choice that the move generator finds for a piece that has just appeared.
    [[nodiscard]] std::vector<Choice> choicesIn(const Situation& situation,
                                                CancelToken cancel = {});

    /// The best of these choices, and after it those that looked good at first sight.
    [[nodiscard]] std::vector<Choice> rank(const Situation& situation,
                                           std::span<const Choice> choices, CancelToken cancel = {},
                                           const std::shared_ptr<const Objective>& objective = {});

    /// The score of the best line that starts with this choice, with all the effort spent on it.
    [[nodiscard]] Score scoreOfLine(const Situation& situation, const Choice& choice,
                                    CancelToken cancel = {},
                                    const std::shared_ptr<const Objective>& objective = {});

    /// The best lines of so many locks, best first, and at most `count` of them. Those of a game
    /// that ends sooner are shorter. They stay valid until the next search.
    [[nodiscard]] std::span<const Node> bestLines(const Situation& situation, int locks, int count);

    [[nodiscard]] const MoveGenerator& generator() const { return generator_; }

    /// How many placements the latest search weighed.
    [[nodiscard]] int nodes() const { return nodes_; }

private:
    /// A node before it is known to be kept: far cheaper to make and to sort.
    struct Candidate {
        Score score = 0;
        int order = 0; ///< Breaks ties, so that no library's way of sorting changes the game.
        int parent = 0;
        Choice choice;
    };

    [[nodiscard]] std::optional<PieceId> pieceAt(int index) const;
    [[nodiscard]] Node child(const Node& parent, const Choice& choice) const;
    [[nodiscard]] Score scoreOf(const Node& parent, const Choice& choice);
    [[nodiscard]] std::span<const Placement> placementsOf(const Node& node, PieceId id);
    void propose(int parent, const Choice& choice, Score error = 0);
    void expand(int parent);
    void keepBest(int step);
    [[nodiscard]] Score errorOf(int choice) const;
    void begin(const Situation& situation, const std::shared_ptr<const Objective>& objective);
    void takeFirstStep(std::span<const Choice> choices);
    [[nodiscard]] bool takeStep(int step);
    [[nodiscard]] std::size_t widthAfter(int step) const;
    [[nodiscard]] bool isDecided() const;
    [[nodiscard]] bool hasEnded() const;
    [[nodiscard]] Score scoreWithUnseenPiece(const Node& node);
    [[nodiscard]] const Node& bestWithUnseenPiece();

    const Ruleset* rules_;
    Temperaments weights_;
    Effort effort_;
    MoveGenerator generator_;
    Evaluator evaluator_;
    PlacementList placements_;
    std::vector<Placement> sensible_;
    Surface surface_;

    CancelToken cancel_;
    std::span<const PieceId> queue_;
    int steps_ = 0;        ///< Locks of pieces that it knows.
    bool guesses_ = false; ///< It then tries every piece that could come next.
    bool mustClear_ = false;
    bool prunes_ = false;
    int linesWanted_ = 1;
    Fall fall_ = Fall::Free;
    std::uint64_t errorSeed_ = 0;
    int nodes_ = 0;
    std::vector<Node> beam_; ///< Best first.
    std::vector<Node> nextBeam_;
    std::vector<Candidate> candidates_;
    std::unordered_set<std::uint64_t> known_;
};

} // namespace kickwell::bot
