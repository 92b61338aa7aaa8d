#include "match/game.hpp"

namespace kickwell {
namespace {

constexpr std::chrono::seconds pauseBetweenRounds{2};

/// No server waits this long for a sender and a receiver together, so a track that leaves a notice
/// out for longer has ignored it.
constexpr std::chrono::seconds longestLateness{30};

void landOverdue(Referee& referee, Lane& lane) {
    for (;;) {
        const std::span<const Notice> waiting = referee.noticesFor(lane.seat());
        if (waiting.empty() || waiting.front().due >= lane.ticks()) return;
        const Notice oldest = waiting.front();
        if (lane.setup().rules->clock.timeOf(lane.ticks() - oldest.due) <= longestLateness) return;
        referee.deliver(oldest, lane);
    }
}

} // namespace

Game::Game(GameSetup setup) : referee_(setup) {
    const auto shared = std::make_shared<const GameSetup>(std::move(setup));
    for (int seat = 0; seat < shared->mode.players; ++seat) lanes_.emplace_back(shared, seat);
}

void Game::tick(const TickInputs& inputs) {
    if (isFinished()) {
        for (Lane& each : lanes_) each.rest();
        return;
    }
    ++ticks_;
    if (players() > 1) {
        playMatchTick(inputs);
        return;
    }
    lanes_.front().tick(inputs.front());
    judgeSolo();
}

void Game::wait(Ticks most) {
    if (isFinished() || players() > 1) {
        tick();
        return;
    }
    lanes_.front().wait(most);
    ticks_ = lane().ticks();
    judgeSolo();
}

void Game::tickApart(std::bitset<maxSeats> seats, const TickInputs& inputs) {
    for (Lane& each : lanes_) {
        if (!seats[each.seat()]) {
            each.standStill();
            continue;
        }
        const SeatInputs& own = inputs[each.seat()];
        each.tick(own);
        ticks_ = std::max(ticks_, each.ticks());
        if (own.notices && each.outcome() == Outcome::Unfinished)
            for (const Notice& notice : *own.notices) each.land(notice);
    }
}

void Game::judgeSolo() {
    if (lane().outcome() == Outcome::Won) status_ = Status::Won;
    if (lane().outcome() == Outcome::Lost) status_ = Status::Lost;
}

void Game::playMatchTick(const TickInputs& inputs) {
    const bool isResting = status_ == Status::BetweenRounds;
    for (Lane& each : lanes_) {
        if (isResting)
            each.rest(inputs[each.seat()]);
        else
            each.tick(inputs[each.seat()]);
        referee_.follow(each);
    }
    if (isResting) {
        if (referee_.isMatchOver())
            status_ = Status::Won;
        else if (ticks_ >= nextRoundAt_)
            startNextRound();
        return;
    }

    for (Lane& each : lanes_) {
        const auto& notices = inputs[each.seat()].notices;
        if (!notices)
            referee_.deliverDue(each);
        else
            for (const Notice& notice : *notices) referee_.deliver(notice, each);
        landOverdue(referee_, each);
    }
    if (!referee_.judgeRound()) return;
    noteRoundResult();
    status_ = referee_.isMatchOver() ? Status::Won : Status::BetweenRounds;
    nextRoundAt_ = ticks_ + rules().clock.ticksIn(pauseBetweenRounds);
}

void Game::noteRoundResult() {
    RoundResult result{round(), roundWinner(), rules().clock.timeOf(roundTime())};
    for (const Lane& each : lanes_) {
        result.places[each.seat()] = referee_.placeOf(each.seat());
        result.attacks[each.seat()] = each.roundStatistics().attack;
        result.timesIn[each.seat()] = rules().clock.timeOf(each.timePlayed());
    }
    roundResults_.push_back(result);
}

void Game::startNextRound() {
    earlierRoundsTime_ += roundTime();
    status_ = Status::Playing;
    referee_.startNextRound();
    for (Lane& each : lanes_) each.startNextRound(referee_.forfeits());
}

Ticks Game::now() const {
    Ticks latest = engine().now();
    if (setup().revision > 1)
        for (const Lane& each : lanes_) latest = std::max(latest, each.engine().now());
    return latest;
}

Ticks Game::roundTime() const {
    Ticks longest = lane().timePlayed();
    if (setup().revision > 1)
        for (const Lane& each : lanes_) longest = std::max(longest, each.timePlayed());
    return longest;
}

std::chrono::microseconds Game::playTime() const {
    return rules().clock.timeOf(earlierRoundsTime_ + roundTime());
}

std::optional<int> Game::winner() const {
    return isFinished() && players() > 1 ? referee_.leader() : std::nullopt;
}

void Game::change(std::shared_ptr<const Ruleset> rules, const Mode& mode) {
    GameSetup changed = setup();
    const auto inNewTicks = [from = changed.rules->clock, to = rules->clock](Ticks ticks) {
        return to.ticksIn(from.timeOf(ticks));
    };
    changed.countdown = inNewTicks(changed.countdown);
    changed.flight = inNewTicks(changed.flight);
    earlierRoundsTime_ = inNewTicks(earlierRoundsTime_);
    nextRoundAt_ = ticks_ + inNewTicks(nextRoundAt_ - ticks_);
    changed.rules = std::move(rules);
    changed.mode = mode;
    changed.mode.players = players();
    changed.firstStage =
        std::min(changed.firstStage, std::max(0, static_cast<int>(mode.stages.size()) - 1));
    changed.start.reset();
    changed.seatStarts.clear();
    const auto shared = std::make_shared<const GameSetup>(std::move(changed));
    for (Lane& each : lanes_) each.changeSetup(shared);
}

void Game::skipTick(Status status) {
    for (Lane& each : lanes_) each.rest();
    ++ticks_;
    status_ = status;
}

} // namespace kickwell
