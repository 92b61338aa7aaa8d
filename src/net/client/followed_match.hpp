#pragma once

#include "net/client/live_round.hpp"

namespace kickwell::net {

/// A match on a client: it reads the feed, plays its own seats, and records the confirmed game.
class FollowedMatch final : public OnlineMatch {
public:
    /// Throws `ProtocolError`.
    FollowedMatch(MatchStart start, const Terms& terms, MemberId own);

    /// Returns the forfeits in it. Throws `ProtocolError`.
    std::vector<Forfeited> receive(const FeedPiece& piece);
    /// Throws `ProtocolError` if the game is not the referee's.
    void update(Instant now, const SourceMakers& makers, const Client::Listener& listener);
    /// Ends it with what is confirmed: nothing more will come.
    void interrupt();

    /// What the server should be sent now, if anything.
    [[nodiscard]] std::optional<Tracks> takeTracks(Duration now);
    /// After a cut.
    void sendAgain();
    void giveUp();
    /// Lets go of whoever plays the own seat.
    void dropPlayer();

    [[nodiscard]] int number() const { return start_.number; }
    [[nodiscard]] std::size_t feedSize() const { return reader_.size(); }
    /// Whether the clock must not jump.
    [[nodiscard]] bool isInPlay() const { return live_ && live_->game().now() >= 0; }

    [[nodiscard]] const Game& game() const override;
    [[nodiscard]] const Recorder& recorder() const override { return recorder_; }
    [[nodiscard]] std::span<const Seat> seats() const override { return start_.seats; }
    [[nodiscard]] std::optional<int> ownSeat() const override { return ownSeat_; }
    [[nodiscard]] std::vector<Flight> flights() const override;
    [[nodiscard]] Exit forfeitOf(int seat) const override { return exits_[seat]; }
    [[nodiscard]] bool isFrozen() const override { return isFrozen_; }
    [[nodiscard]] const std::optional<MatchResult>& result() const override { return result_; }

private:
    /// What the feed has told of a round and is yet to be played: once to record, once to show.
    struct KnownRound {
        RoundClock clock;
        RoundTracks tracks;
        LiveRound::Queues shown;
    };

    void take(const FeedEntry& entry);
    void confirm(const FeedPiece& piece);
    [[nodiscard]] std::bitset<maxSeats> leavers() const;
    void record(Duration now, const Client::Listener& listener);
    [[nodiscard]] bool mayGoOn(Duration now) const;
    void finish(Ending ending);

    MatchStart start_;
    MemberId own_;
    std::optional<int> ownSeat_;
    Recorder recorder_;
    FeedReader reader_;
    std::deque<KnownRound> rounds_; ///< From that of the recorder.
    int roundsBegun_ = 0;
    std::optional<LiveRound> live_; ///< Of the first of `rounds_`.
    std::array<Exit, maxSeats> exits_{};
    std::bitset<maxSeats> givingUp_;
    Duration heard_{0};
    bool isFrozen_ = false;
    std::optional<MatchEnd> end_;
    std::optional<MatchResult> result_;
    Duration sentAt_{0};
    bool isUrgent_ = false;
};

} // namespace kickwell::net
