#pragma once

#include "replay/replay.hpp"

#include <algorithm>

namespace kickwell {

/// The part of a list, sorted by `tick`, that lies after that tick.
template <typename Timed>
[[nodiscard]] std::span<const Timed> after(const std::vector<Timed>& list, Ticks tick) {
    return {std::ranges::upper_bound(list, tick, {}, &Timed::tick), list.end()};
}

/// Hands a replay's inputs back, tick by tick. The replay must outlive it.
class InputFeed {
public:
    /// Starts with the tick that follows `played`.
    explicit InputFeed(const Replay& replay, Ticks played = 0);

    /// The inputs of the next tick, valid until the next call.
    [[nodiscard]] TickInputs next() { return ++tick_ < due_ ? TickInputs{} : gather(); }

    /// How many of the next ticks are known to have no input, and so may be skipped.
    [[nodiscard]] Ticks idleTicks() const { return due_ - tick_ - 1; }
    void skip(Ticks ticks) { tick_ += ticks; }

private:
    [[nodiscard]] TickInputs gather();

    std::array<std::span<const TimedInput>, maxSeats> waiting_;
    std::array<std::vector<Input>, maxSeats> gathered_;
    Ticks tick_;
    Ticks due_ = 0; ///< No input comes before this tick.
};

} // namespace kickwell
