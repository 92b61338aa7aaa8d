#pragma once

#include "net/allowance.hpp"
#include "net/client.hpp"
#include "net/messages.hpp"
#include "net/round.hpp"

namespace kickwell::net {

/// One moment on both clocks.
struct Instant {
    Time local;
    Duration server{0};

    [[nodiscard]] Time localAt(Duration time) const { return local + (time - server); }
};

/// Plays one of this program's seats for one round, and cuts its track into segments.
class Driver {
public:
    Driver(Seat seat, const Lane& lane, const RoundClock& clock);

    /// Call it before the ticks of each update. A lane that has fallen far behind lets go of its
    /// source and its keys, and gets a new source once it is back at the present.
    void prepare(const Lane& lane, const SourceMaker& makeSource, Instant now);
    void dropSource();

    /// The keys of the lane's next tick, within the limit on inputs. Valid until the next call.
    [[nodiscard]] SeatInputs next(const Lane& lane, Instant now);
    /// Call it once the lane has played them.
    void record(const Lane& lane, const SeatInputs& inputs);

    /// Ends a segment at the lane's present tick.
    void cut(const Lane& lane);
    /// Moves to `segments` those that are not yet sent, while `bytesLeft` lasts.
    void send(std::vector<Segment>& segments, std::size_t& bytesLeft);
    void confirm(Ticks tick);
    /// What was sent and is not confirmed may be lost.
    void sendAgain() { sent_ = 0; }

    /// Its source has given up.
    [[nodiscard]] bool hasResigned() const { return hasResigned_; }

private:
    Seat seat_;
    RoundClock clock_;
    std::shared_ptr<InputSource> source_;
    bool hasResigned_ = false;

    PressedKeys held_; ///< Once all that waits has been played.
    std::deque<Input> waiting_;
    std::size_t madeUpWaiting_ = 0;
    std::vector<Input> keys_;
    Allowance inputs_ = Allowance::perSecond(maxInputsPerSecond, maxInputsPerSecond);

    Segment open_;
    std::deque<Segment> unconfirmed_;
    std::size_t sent_ = 0; ///< Of those.
};

} // namespace kickwell::net
