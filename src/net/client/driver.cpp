#include "net/client/driver.hpp"

namespace kickwell::net {
namespace {

/// Further behind than this, the player cannot have seen the ticks that are to be played.
constexpr std::chrono::milliseconds longestSeamlessGap{500};
constexpr std::size_t mostWaitingKeys = 2 * maxInputsPerSecond;
/// Leaves room for the steps of any one tick.
constexpr std::size_t stepsThatEndSegment = maxSegmentSteps / 4;

std::size_t mostBytesOf(const Segment& segment) { return 24 + 5 * segment.steps.size(); }

} // namespace

Driver::Driver(Seat seat, const Lane& lane, const RoundClock& clock)
    : seat_(std::move(seat)), clock_(clock), open_{lane.seat(), lane.ticks()} {}

void Driver::prepare(const Lane& lane, const SourceMaker& makeSource, Instant now) {
    if (lane.outcome() != Outcome::Unfinished ||
        lane.ticks() < clock_.ticksBy(now.server - longestSeamlessGap))
        dropSource();
    else if (!source_ && makeSource)
        source_ = makeSource(seat_, now.local);
}

void Driver::dropSource() {
    if (!source_) return;
    source_->pause();
    source_.reset();
    if (waiting_.size() == madeUpWaiting_) madeUpWaiting_ += held_.actions().size();
    for (const Action action : held_.actions()) waiting_.push_back({action, false});
    held_ = {};
}

SeatInputs Driver::next(const Lane& lane, Instant now) {
    const Duration time = clock_.timeOf(lane.ticks() + 1);
    if (source_) {
        TickClock tick;
        tick.start(clock_.clock, now.localAt(time));
        static_cast<void>(tick.step(now.localAt(time)));
        const SeatInputs given = source_->next(lane, tick);
        hasResigned_ |= given.forfeits;
        if (waiting_.size() == madeUpWaiting_) madeUpWaiting_ += given.madeUp;
        for (const Input key : given) {
            // A release is never dropped, so that no key sticks.
            if (waiting_.size() >= mostWaitingKeys && (key.pressed || !held_.contains(key.action)))
                continue;
            waiting_.push_back(key);
            held_.apply(key);
        }
    }
    keys_.clear();
    for (; !waiting_.empty() && inputs_.take(time); waiting_.pop_front())
        keys_.push_back(waiting_.front());
    SeatInputs inputs{keys_};
    inputs.madeUp = std::min(madeUpWaiting_, keys_.size());
    madeUpWaiting_ = std::min(madeUpWaiting_ - inputs.madeUp, waiting_.size());
    return inputs;
}

void Driver::record(const Lane& lane, const SeatInputs& inputs) {
    addSteps(open_.steps, lane, inputs);
    if (open_.steps.size() >= stepsThatEndSegment) cut(lane);
}

void Driver::cut(const Lane& lane) {
    // The referee itself writes a forfeit into the track.
    if (lane.ticks() == open_.from || lane.hasForfeited()) return;
    open_.to = lane.ticks();
    open_.hash = hashOf(lane);
    unconfirmed_.push_back(std::move(open_));
    open_ = {lane.seat(), lane.ticks()};
}

void Driver::send(std::vector<Segment>& segments, std::size_t& bytesLeft) {
    for (; sent_ < unconfirmed_.size() && mostBytesOf(unconfirmed_[sent_]) <= bytesLeft; ++sent_) {
        bytesLeft -= mostBytesOf(unconfirmed_[sent_]);
        segments.push_back(unconfirmed_[sent_]);
    }
}

void Driver::confirm(Ticks tick) {
    for (; !unconfirmed_.empty() && unconfirmed_.front().to <= tick; unconfirmed_.pop_front())
        sent_ -= std::min<std::size_t>(sent_, 1);
}

} // namespace kickwell::net
