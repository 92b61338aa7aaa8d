#pragma once

#include "engine/names.hpp"
#include "match/setup.hpp"

#include <algorithm>
#include <concepts>
#include <optional>
#include <span>
#include <vector>

// All that reaches a lane from outside. Each `tick` here is the number of ticks that the lane has
// played, counting the one in question: so from 1, and on through countdowns and rounds.
namespace kickwell {

/// What the referee tells a lane about another.
struct Notice {
    enum class Kind : std::uint8_t { Attack, Out };

    Ticks due = 0; ///< It lands at the end of this tick, or of a later one if it arrives late.
    int from = 0;
    Kind kind = Kind::Attack;
    int id = 0; ///< Counts this sender's attacks on this receiver, from 1.
    int rows = 0;
    int seen = 0; ///< The last `id` from the receiver that had landed on the sender.

    /// The order in which those of one tick land.
    friend auto operator<=>(const Notice&, const Notice&) = default;
};

/// One tick of a track. As a range, it is the tick's presses and releases.
struct SeatInputs {
    SeatInputs() = default;
    template <std::convertible_to<std::span<const Input>> Inputs>
    SeatInputs(const Inputs& inputs) : keys(inputs) {} // NOLINT(google-explicit-constructor)

    [[nodiscard]] auto begin() const { return keys.begin(); }
    [[nodiscard]] auto end() const { return keys.end(); }

    /// Those that the player made, and that count in statistics and finesse.
    [[nodiscard]] std::span<const Input> own() const { return keys.subspan(madeUp); }

    std::span<const Input> keys;
    std::size_t madeUp = 0; ///< How many of the first keys the game made up, as after a pause.
    bool forfeits = false;  ///< The player gives up the match at the end of the tick.
    /// The notices that land at the end of the tick. If not given, all that are due do.
    std::optional<std::span<const Notice>> notices;
};

/// The inputs of one tick, by seat.
using TickInputs = std::array<SeatInputs, maxSeats>;

/// The keys that are down, oldest press first.
class PressedKeys {
public:
    void apply(Input input);

    [[nodiscard]] bool contains(Action action) const;
    [[nodiscard]] std::span<const Action> actions() const { return {actions_.data(), count_}; }

private:
    std::array<Action, actionNames.size()> actions_{};
    std::size_t count_ = 0;
};

/// Whether a key acts for as long as it is down, and so goes on through a pause or a new round.
[[nodiscard]] constexpr bool isSustained(Action action) {
    return action == Action::Left || action == Action::Right || action == Action::SoftDrop;
}

struct TimedInput {
    Ticks tick = 0;
    Input input;
    bool isMadeUp = false; ///< Such inputs come first in their tick.

    friend bool operator==(const TimedInput&, const TimedInput&) = default;
};

struct TimedNotice {
    Ticks tick = 0;
    Notice notice;

    friend bool operator==(const TimedNotice&, const TimedNotice&) = default;
};

/// With the setup, this decides a lane.
struct Track {
    std::vector<TimedInput> inputs;
    std::vector<TimedNotice> notices;
    std::optional<Ticks> forfeit;

    [[nodiscard]] PressedKeys heldAfter(Ticks tick) const;

    friend bool operator==(const Track&, const Track&) = default;
};

/// The part of a list, sorted by `tick`, that lies after that tick.
template <typename Timed>
[[nodiscard]] std::span<const Timed> after(const std::vector<Timed>& list, Ticks tick) {
    return {std::ranges::upper_bound(list, tick, {}, &Timed::tick), list.end()};
}

/// Hands a track back, tick by tick. The track must outlive it.
class TrackReader {
public:
    TrackReader(const Track& track, const GameSetup& setup);

    /// The tick that follows `played`, valid until the next call. Going on in order is cheap.
    [[nodiscard]] SeatInputs read(Ticks played);

    /// The first tick after the one last read that has anything in it.
    [[nodiscard]] Ticks nextBusyTick() const { return busyAt_; }

private:
    void seek(Ticks played);
    void findBusyTick();

    const Track* track_;
    bool mayBeLate_;
    Ticks read_ = 0;
    Ticks busyAt_ = 0;
    std::span<const TimedInput> inputs_;
    std::span<const TimedNotice> notices_;
    std::vector<Input> keys_;
    std::vector<Notice> landing_;
};

} // namespace kickwell
