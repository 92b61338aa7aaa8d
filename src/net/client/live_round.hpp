#pragma once

#include "net/client/driver.hpp"

namespace kickwell::net {

/// Who plays a program's seats.
struct SourceMakers {
    SourceMaker player;
    SourceMaker bot;
};

/// A round as it is shown: this program's lanes at the present, and the others a little behind the
/// newest that is known of them.
class LiveRound {
public:
    using Queues = std::array<TrackQueue, maxSeats>;

    /// `game` is at the round's start. The queues must outlive it.
    LiveRound(Game game, const RoundClock& clock, Queues& queues, std::span<const Seat> seats,
              MemberId own);

    /// Plays this program's lanes up to the present, but not past the time `until`. Those of
    /// `leavers` forfeit.
    void drive(Instant now, Duration until, const SourceMakers& makers,
               std::bitset<maxSeats> leavers, const Client::Listener& listener);
    /// Plays the other lanes on, but not past the tick `last`. Returns whether they are there.
    bool follow(Duration now, Ticks last, const Client::Listener& listener);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] std::span<std::optional<Driver>> drivers() { return drivers_; }
    [[nodiscard]] bool drivesAny() const;

    /// Whether a lane has attacked or ended since the last call, which the server should hear soon.
    [[nodiscard]] bool takeUrgency() { return std::exchange(isUrgent_, false); }

private:
    [[nodiscard]] bool isPlaying(int seat) const {
        return game_.lane(seat).outcome() == Outcome::Unfinished;
    }
    void driveTick(std::bitset<maxSeats> seats, Instant now, std::bitset<maxSeats> leavers);
    [[nodiscard]] Ticks paceOf(Ticks backlog, Ticks elapsed) const;

    Game game_;
    RoundClock clock_;
    Queues* queues_;
    std::vector<std::optional<Driver>> drivers_; ///< By seat.
    std::bitset<maxSeats> bots_;
    Ticks followedTo_;
    bool isUrgent_ = false;
    TickInputs inputs_;
};

} // namespace kickwell::net
