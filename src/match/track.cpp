#include "match/track.hpp"

#include <limits>

namespace kickwell {

void PressedKeys::apply(Input input) {
    if (input.pressed == contains(input.action)) return;
    if (input.pressed)
        actions_[count_++] = input.action;
    else
        count_ -= std::ranges::remove(std::span{actions_}.first(count_), input.action).size();
}

bool PressedKeys::contains(Action action) const {
    return std::ranges::count(actions(), action) > 0;
}

PressedKeys Track::heldAfter(Ticks tick) const {
    PressedKeys held;
    for (const TimedInput& timed : inputs) {
        if (timed.tick > tick) break;
        held.apply(timed.input);
    }
    return held;
}

TrackReader::TrackReader(const Track& track, const GameSetup& setup)
    : track_(&track), mayBeLate_(setup.flight > 0) {
    seek(0);
}

void TrackReader::seek(Ticks played) {
    read_ = played;
    inputs_ = after(track_->inputs, played);
    notices_ = after(track_->notices, played);
    findBusyTick();
}

void TrackReader::findBusyTick() {
    const std::optional<Ticks> forfeit = track_->forfeit;
    busyAt_ = forfeit && *forfeit > read_ ? *forfeit : std::numeric_limits<Ticks>::max();
    if (!inputs_.empty()) busyAt_ = std::min(busyAt_, inputs_.front().tick);
    if (!notices_.empty()) busyAt_ = std::min(busyAt_, notices_.front().tick);
}

SeatInputs TrackReader::read(Ticks played) {
    if (played < read_ || played >= busyAt_) seek(played);
    read_ = played + 1;
    keys_.clear();
    landing_.clear();
    SeatInputs tick;
    if (read_ == busyAt_) {
        for (; !inputs_.empty() && inputs_.front().tick == read_; inputs_ = inputs_.subspan(1)) {
            if (inputs_.front().isMadeUp && tick.madeUp == keys_.size()) ++tick.madeUp;
            keys_.push_back(inputs_.front().input);
        }
        for (; !notices_.empty() && notices_.front().tick == read_; notices_ = notices_.subspan(1))
            landing_.push_back(notices_.front().notice);
        tick.keys = keys_;
        tick.forfeits = track_->forfeit == read_;
        findBusyTick();
    }
    if (mayBeLate_) tick.notices = landing_;
    return tick;
}

} // namespace kickwell
