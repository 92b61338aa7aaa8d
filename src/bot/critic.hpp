#pragma once

#include "bot/search_move_source.hpp"

namespace kickwell {
class Lane;
} // namespace kickwell

namespace kickwell::bot {

/// What the bot thinks of a move that was played.
struct Judgement {
    Choice best; ///< Its own move; the played one, if it finds none better.

    /// How much worse the played move is, in the units of the weights. It is 0 for the best move,
    /// and at most `worstLoss`.
    Score loss = 0;

    /// The played move leads to a loss, or passes up a win, within the pieces that could be seen.
    [[nodiscard]] bool isDecisive() const { return loss == worstLoss; }

    static constexpr Score worstLoss = 1'000'000;
};

/// Judges moves by what the player could see, under the lane's mode. Keep one for a whole game, and
/// use it from one thread.
class Critic {
public:
    Critic(const Temperaments& weights, const Effort& effort) : source_(weights, effort) {}

    /// `lane` is the game as the piece appeared, before any hold. The answer is nothing if no piece
    /// is in play, or `played` is not a place for it. Throws `Cancelled`.
    [[nodiscard]] std::optional<Judgement> judge(const Lane& lane, const Choice& played,
                                                 CancelToken cancel = {});

private:
    SearchMoveSource source_;
};

} // namespace kickwell::bot
