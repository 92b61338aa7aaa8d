#pragma once

#include "match/recorder.hpp"
#include "net/feed.hpp"
#include "net/lobby.hpp"

namespace kickwell::net {

struct MatchResult {
    Ending ending = Ending::PlayedOut;
    std::vector<int> places; ///< By seat, from 1, and shared by those who tie.
};

/// A match as one client sees it.
class OnlineMatch {
public:
    virtual ~OnlineMatch() = default;

    /// What to draw. In a round its lanes are out of step: this program's are at the present, and
    /// the others a little behind. Its referee has the wins and places, but knows of no notice.
    /// Between rounds and at the end it is the game of `recorder`.
    [[nodiscard]] virtual const Game& game() const = 0;

    /// The game as far as every track is confirmed. It is the same for everyone, and is the replay.
    [[nodiscard]] virtual const Recorder& recorder() const = 0;

    [[nodiscard]] virtual std::span<const Seat> seats() const = 0;
    /// Nothing for a spectator.
    [[nodiscard]] virtual std::optional<int> ownSeat() const = 0;

    /// The attacks that have yet to land on the lanes of `game`. Each set out at `notice.due -
    /// setup.flight`, and lands when the receiver's `Lane::ticks` reaches `notice.due`.
    [[nodiscard]] virtual std::vector<Flight> flights() const = 0;

    /// Why a seat has forfeited, for `sentenceOf`; `Exit::None` if it has not.
    [[nodiscard]] virtual Exit forfeitOf(int seat) const = 0;

    /// Nothing has been heard for so long that the own board stands still: say "Reconnecting".
    [[nodiscard]] virtual bool isFrozen() const = 0;

    [[nodiscard]] virtual const std::optional<MatchResult>& result() const = 0;
};

} // namespace kickwell::net
