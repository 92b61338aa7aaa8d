#include "replay/feed.hpp"

#include <limits>

namespace kickwell {

InputFeed::InputFeed(const Replay& replay, Ticks played) : tick_(played) {
    for (std::size_t seat = 0; seat < replay.seats.size(); ++seat)
        waiting_[seat] = after(replay.seats[seat].inputs, played);
}

TickInputs InputFeed::gather() {
    TickInputs inputs;
    due_ = std::numeric_limits<Ticks>::max();
    for (int seat = 0; seat < maxSeats; ++seat) {
        std::span<const TimedInput>& waiting = waiting_[seat];
        gathered_[seat].clear();
        for (; !waiting.empty() && waiting.front().tick <= tick_; waiting = waiting.subspan(1))
            gathered_[seat].push_back(waiting.front().input);
        if (!waiting.empty()) due_ = std::min(due_, waiting.front().tick);
        inputs[seat] = gathered_[seat];
    }
    return inputs;
}

} // namespace kickwell
