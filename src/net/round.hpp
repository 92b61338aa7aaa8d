#pragma once

#include "match/game.hpp"
#include "net/limits.hpp"
#include "net/step.hpp"

// What the server and its clients must work out alike about a round. Times are the server's.
namespace kickwell::net {

/// Joins the server's time to the ticks of a round.
struct RoundClock {
    Clock clock;
    Ticks first = 0;    ///< What the lanes have played when it begins.
    Duration origin{0}; ///< When it begins.

    /// What a lane that is on time has played by then.
    [[nodiscard]] Ticks ticksBy(Duration time) const {
        const Duration played = std::min<Duration>(time - origin, 2 * longestRound);
        return time < origin ? first : first + 1 + clock.ticksIn(played);
    }
    /// When a lane that is on time plays this tick.
    [[nodiscard]] Duration timeOf(Ticks tick) const {
        return origin + clock.timeOf(tick - first - 1);
    }
};

/// Turns a round's checked tracks, which come out of step, into the ticks of a game in step. That
/// game decides the round and is the replay. What a lane played past the round's end is left out.
class RoundTracks {
public:
    explicit RoundTracks(int round) : round_(round) {}

    [[nodiscard]] TrackQueue& of(int seat) { return tracks_[seat]; }
    [[nodiscard]] int round() const { return round_; }
    [[nodiscard]] bool isClosed() const { return leavers_.has_value(); }

    /// The round ended with this tick, and these seats play no other.
    void close(Ticks last, std::bitset<maxSeats> leavers);

    /// The game's next tick, if that is certain and belongs to this round or the pause after it.
    /// The inputs are valid until the next call, and must be played.
    [[nodiscard]] bool next(const Game& game, TickInputs& inputs);

private:
    void beginPause(const Game& game, TickInputs& inputs);

    int round_;
    std::array<TrackQueue, maxSeats> tracks_;
    std::array<PressedKeys, maxSeats> held_;
    std::array<std::vector<Input>, maxSeats> releases_;
    std::optional<std::bitset<maxSeats>> leavers_;
    bool isInPause_ = false;
};

[[nodiscard]] std::uint32_t hashOf(const Game& game);

} // namespace kickwell::net
