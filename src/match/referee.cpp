#include "match/referee.hpp"

#include <limits>
#include <tuple>

namespace kickwell {
namespace {

constexpr Ticks neverEnds = std::numeric_limits<Ticks>::max();

} // namespace

Referee::Referee(const GameSetup& setup)
    : seats_(setup.mode.players), roundsToWin_(setup.roundsToWin()) {
    for (std::size_t seat = 0; seat < std::min(seats_.size(), setup.seatStarts.size()); ++seat)
        seats_[seat].wins = setup.seatStarts[seat].wins;
}

void Referee::follow(const Lane& lane) {
    Seat& seat = seats_[lane.seat()];
    seat.confirmed = lane.ticks();
    forfeits_[lane.seat()] = lane.hasForfeited();
    roundsToWin_ = lane.setup().roundsToWin();
    if (seat.end || isRoundOver_) return;

    const Ticks due = lane.ticks() + lane.setup().flight;
    for (const Attack& attack : lane.attacks())
        post(attack.to,
             {due, lane.seat(), Notice::Kind::Attack, attack.id, attack.rows, attack.seen});
    if (lane.outcome() == Outcome::Unfinished) return;

    const bool isAtGoal = lane.outcome() == Outcome::Won;
    seat.end = {lane.ticks(), isAtGoal, !isAtGoal || lane.engine().over(), lane.engine().score()};
    seat.notices.clear();
    hasEnds_ = true;
    if (isAtGoal) return;
    for (int other = 0; other < std::ssize(seats_); ++other)
        post(other, {due, lane.seat(), Notice::Kind::Out});
}

void Referee::post(int to, const Notice& notice) {
    Seat& seat = seats_[to];
    if (!seat.end) seat.notices.insert(std::ranges::upper_bound(seat.notices, notice), notice);
}

bool Referee::deliver(const Notice& notice, Lane& lane) {
    std::vector<Notice>& notices = seats_[lane.seat()].notices;
    const auto oldest = std::ranges::find(notices, notice.from, &Notice::from);
    if (oldest == notices.end() || *oldest != notice || notice.due > lane.ticks()) return false;
    lane.land(*oldest);
    notices.erase(oldest);
    return true;
}

void Referee::deliverDue(Lane& lane) {
    std::vector<Notice>& notices = seats_[lane.seat()].notices;
    auto next = notices.begin();
    for (; next != notices.end() && next->due <= lane.ticks(); ++next) lane.land(*next);
    notices.erase(notices.begin(), next);
}

/// That of the first goal, or of the top-out that leaves one player, by the ends known so far.
std::optional<Ticks> Referee::lastTickOfRound() const {
    Ticks firstGoal = neverEnds;
    Ticks lastOut = std::numeric_limits<Ticks>::min();
    Ticks lastOutButOne = lastOut;
    for (const Seat& seat : seats_) {
        if (seat.end && seat.end->isAtGoal) firstGoal = std::min(firstGoal, seat.end->tick);
        const Ticks out = seat.end && seat.end->isOut ? seat.end->tick : neverEnds;
        lastOutButOne = std::max(lastOutButOne, std::min(lastOut, out));
        lastOut = std::max(lastOut, out);
    }
    const Ticks last = std::min(firstGoal, lastOutButOne);
    return last == neverEnds ? std::nullopt : std::optional{last};
}

bool Referee::judgeRound() {
    if (isRoundOver_ || !hasEnds_) return isRoundOver_;
    const std::optional<Ticks> lastTick = lastTickOfRound();
    const auto isSure = [&](const Seat& seat) { return seat.end || seat.confirmed >= lastTick; };
    if (!lastTick || !std::ranges::all_of(seats_, isSure)) return false;

    isRoundOver_ = true;
    givePlaces(*lastTick);
    roundWinner_.reset();
    if (std::ranges::count(seats_, 1, &Seat::place) > 1) return true;
    const auto winner = std::ranges::find(seats_, 1, &Seat::place);
    roundWinner_ = static_cast<int>(winner - seats_.begin());
    // A round that is cut short because the last opponent gave up was not played out.
    if (!isMatchOver()) ++winner->wins;
    return true;
}

void Referee::givePlaces(Ticks lastTick) {
    // The goal counts first, then lasting longer; the score only parts those who are at the goal.
    const auto standingOf = [lastTick](const Seat& seat) {
        const End end = seat.end && seat.end->tick <= lastTick ? *seat.end : End{};
        return std::tuple{end.isAtGoal, end.isOut ? end.tick : neverEnds,
                          end.isAtGoal ? end.score : 0};
    };
    for (Seat& seat : seats_) {
        const auto isAhead = [&](const Seat& other) {
            return standingOf(other) > standingOf(seat);
        };
        seat.place = 1 + static_cast<int>(std::ranges::count_if(seats_, isAhead));
    }
}

void Referee::startNextRound() {
    for (std::size_t index = 0; index < seats_.size(); ++index) {
        Seat& seat = seats_[index];
        seat = {.confirmed = seat.confirmed, .wins = seat.wins};
        if (forfeits_[index]) seat.end = {.isOut = true};
    }
    hasEnds_ = forfeits_.any();
    isRoundOver_ = false;
}

bool Referee::isMatchOver() const {
    return forfeits_.count() + 1 >= seats_.size() ||
           std::ranges::any_of(seats_,
                               [this](const Seat& seat) { return seat.wins >= roundsToWin_; });
}

std::optional<int> Referee::leader() const {
    std::optional<int> best;
    for (int seat = 0; seat < std::ssize(seats_); ++seat)
        if (!forfeits_[seat] && (!best || winsOf(seat) > winsOf(*best))) best = seat;
    return best;
}

void Referee::declare(int seat, int wins, bool hasForfeited) {
    seats_[seat].wins = wins;
    forfeits_[seat] = hasForfeited;
}

} // namespace kickwell
