#pragma once

#include "match/lane.hpp"

namespace kickwell {

/// Watches the lanes of a match, which may run out of step. It makes their notices, and gives
/// places and rounds as soon as every lane has run far enough to be sure of them.
class Referee {
public:
    explicit Referee(const GameSetup& setup);

    /// Call once after each tick, wait or edit of a lane.
    void follow(const Lane& lane);

    /// The notices that have yet to land on a seat, in the order in which they are due.
    [[nodiscard]] std::span<const Notice> noticesFor(int seat) const {
        return seats_[seat].notices;
    }

    /// Lands a notice, and returns false instead if it was never made, is not yet due, would
    /// overtake another from its sender, or the lane's round is over.
    bool deliver(const Notice& notice, Lane& lane);
    void deliverDue(Lane& lane);

    /// Ends the round if its end is certain, and returns whether the round is over.
    bool judgeRound();
    void startNextRound();

    /// From 1, and shared by those who tie; 0 until the round is over.
    [[nodiscard]] int placeOf(int seat) const { return seats_[seat].place; }
    /// Who took the latest round; nobody after a draw.
    [[nodiscard]] std::optional<int> roundWinner() const { return roundWinner_; }
    [[nodiscard]] int winsOf(int seat) const { return seats_[seat].wins; }
    [[nodiscard]] std::bitset<maxSeats> forfeits() const { return forfeits_; }

    /// Someone has won enough rounds, or has no opponent left.
    [[nodiscard]] bool isMatchOver() const;
    /// Who has the most rounds, of those who have not given up.
    [[nodiscard]] std::optional<int> leader() const;

    /// Takes a seat's result on trust: for a replay's stored placements.
    void declare(int seat, int wins, bool hasForfeited);

private:
    /// How a lane's round ended.
    struct End {
        Ticks tick = 0;
        bool isAtGoal = false;
        bool isOut = false;
        std::int64_t score = 0;
    };

    struct Seat {
        Ticks confirmed = 0; ///< How far its lane has run.
        std::optional<End> end;
        std::vector<Notice> notices;
        int place = 0;
        int wins = 0;
    };

    void post(int to, const Notice& notice);
    [[nodiscard]] std::optional<Ticks> lastTickOfRound() const;
    void givePlaces(Ticks lastTick);

    std::vector<Seat> seats_;
    std::bitset<maxSeats> forfeits_;
    int roundsToWin_;
    bool hasEnds_ = false;
    bool isRoundOver_ = false;
    std::optional<int> roundWinner_;
};

} // namespace kickwell
