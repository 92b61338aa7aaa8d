#include "net/client/live_round.hpp"

namespace kickwell::net {
namespace {

/// Tracks come in bursts. A lane that is shown up to this far behind its newest moves smoothly.
constexpr std::chrono::milliseconds smoothingDelay{100};
/// What is over that shrinks to about a third in this time.
constexpr std::chrono::milliseconds catchUpTime{200};
/// From further behind, a lane hurries on unseen and unheard.
constexpr std::chrono::seconds longestShownCatchUp{2};
constexpr Ticks mostTicksInUpdate = 4000;
constexpr std::size_t mostLandingsInTick = maxSegmentSteps / 4;

} // namespace

LiveRound::LiveRound(Game game, const RoundClock& clock, Queues& queues,
                     std::span<const Seat> seats, MemberId own)
    : game_(std::move(game)), clock_(clock), queues_(&queues), drivers_(seats.size()),
      followedTo_(clock.first) {
    for (int seat = 0; seat < game_.players(); ++seat) {
        if (seats[seat].driver == own) drivers_[seat].emplace(seats[seat], game_.lane(seat), clock);
        bots_[seat] = seats[seat].botLevel > 0;
    }
}

bool LiveRound::drivesAny() const {
    for (int seat = 0; seat < game_.players(); ++seat)
        if (drivers_[seat] && isPlaying(seat)) return true;
    return false;
}

void LiveRound::drive(Instant now, Duration until, const SourceMakers& makers,
                      std::bitset<maxSeats> leavers, const Client::Listener& listener) {
    for (int seat = 0; seat < game_.players(); ++seat)
        if (drivers_[seat])
            drivers_[seat]->prepare(game_.lane(seat), bots_[seat] ? makers.bot : makers.player,
                                    now);
    const Ticks last = clock_.ticksBy(std::min(now.server, until));
    for (Ticks count = 0; count < mostTicksInUpdate; ++count) {
        std::bitset<maxSeats> seats;
        for (int seat = 0; seat < game_.players(); ++seat)
            seats[seat] = drivers_[seat] && isPlaying(seat) &&
                          (leavers[seat] || game_.lane(seat).ticks() < last);
        if (seats.none()) return;
        driveTick(seats, now, leavers);
        if (listener) listener(inputs_);
    }
}

void LiveRound::driveTick(std::bitset<maxSeats> seats, Instant now, std::bitset<maxSeats> leavers) {
    inputs_ = {};
    for (int seat = 0; seat < game_.players(); ++seat) {
        if (!seats[seat]) continue;
        const Lane& lane = game_.lane(seat);
        inputs_[seat] = drivers_[seat]->next(lane, now);
        inputs_[seat].notices = (*queues_)[seat].takeDue(lane.ticks() + 1, mostLandingsInTick);
        inputs_[seat].forfeits = leavers[seat];
    }
    game_.tickApart(seats, inputs_);
    for (int seat = 0; seat < game_.players(); ++seat) {
        if (!seats[seat]) continue;
        drivers_[seat]->record(game_.lane(seat), inputs_[seat]);
        isUrgent_ |= !game_.lane(seat).attacks().empty() || !isPlaying(seat);
    }
}

Ticks LiveRound::paceOf(Ticks backlog, Ticks elapsed) const {
    const Clock& clock = clock_.clock;
    const Ticks excess = std::max<Ticks>(0, backlog - clock.ticksIn(smoothingDelay));
    const Ticks span = std::max<Ticks>(1, clock.ticksIn(catchUpTime));
    return std::min(backlog, elapsed + (excess * std::min(elapsed, span) + span - 1) / span);
}

bool LiveRound::follow(Duration now, Ticks last, const Client::Listener& listener) {
    const Ticks elapsed = std::max<Ticks>(0, clock_.ticksBy(now) - followedTo_);
    followedTo_ += elapsed;
    std::array<Ticks, maxSeats> backlogs{};
    for (int seat = 0; seat < game_.players(); ++seat)
        if (!drivers_[seat] && isPlaying(seat))
            backlogs[seat] =
                std::min(last, (*queues_)[seat].confirmed()) - game_.lane(seat).ticks();
    const bool hurries = std::ranges::max(backlogs) > clock_.clock.ticksIn(longestShownCatchUp);
    std::array<Ticks, maxSeats> steps{};
    for (int seat = 0; seat < game_.players(); ++seat)
        steps[seat] = hurries ? backlogs[seat] : paceOf(backlogs[seat], elapsed);

    const Ticks most = std::min(mostTicksInUpdate, std::ranges::max(steps));
    for (Ticks count = 0; count < most; ++count) {
        std::bitset<maxSeats> seats;
        inputs_ = {};
        for (int seat = 0; seat < game_.players(); ++seat) {
            seats[seat] = count < steps[seat] && isPlaying(seat);
            if (seats[seat]) inputs_[seat] = (*queues_)[seat].take(game_.lane(seat).ticks() + 1);
        }
        game_.tickApart(seats, inputs_);
        if (listener && !hurries) listener(inputs_);
    }
    return std::ranges::max(backlogs) <= most && steps == backlogs;
}

} // namespace kickwell::net
