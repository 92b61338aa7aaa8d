#include "net/client/followed_match.hpp"

#include <tuple>

namespace kickwell::net {
namespace {

/// So that a long history holds up no frame for long.
constexpr int mostTicksRecordedInUpdate = 4000;
/// Keeps tracks within the limit on messages, however often lanes attack.
constexpr std::chrono::milliseconds shortestTrackInterval{12};
/// A round takes five seconds at the least.
constexpr auto mostRounds = longestMatch / std::chrono::seconds{4};

Recorder recorderOf(const MatchStart& start, const Terms& terms) {
    if (start.seats.size() < 2) throw ProtocolError("a match needs two seats");
    const auto players = static_cast<int>(start.seats.size());
    Recorder recorder(setupOf(start, terms.rules.rules->clock), terms.rules,
                      forPlayers(terms.mode, players));
    for (int seat = 0; seat < players; ++seat) {
        const Seat& who = start.seats[seat];
        recorder.setEntrant(seat, {who.name, who.botLevel > 0, who.botLevel});
    }
    return recorder;
}

/// Staying to the end counts first, then rounds won, then the place in the last round.
std::vector<int> placesIn(const Game& game) {
    const Referee& referee = game.referee();
    const auto standingOf = [&](int seat) {
        return std::tuple{!referee.forfeits()[seat], referee.winsOf(seat), -referee.placeOf(seat)};
    };
    std::vector<int> places(game.players(), 1);
    for (int seat = 0; seat < game.players(); ++seat)
        for (int other = 0; other < game.players(); ++other)
            places[seat] += standingOf(other) > standingOf(seat) ? 1 : 0;
    return places;
}

} // namespace

FollowedMatch::FollowedMatch(MatchStart start, const Terms& terms, MemberId own)
    : start_(std::move(start)), own_(own), recorder_(recorderOf(start_, terms)) {
    const auto seat = std::ranges::find(start_.seats, own, &Seat::member);
    if (seat != start_.seats.end()) ownSeat_ = static_cast<int>(seat - start_.seats.begin());
}

const Game& FollowedMatch::game() const { return live_ ? live_->game() : recorder_.game(); }

std::vector<Flight> FollowedMatch::flights() const {
    std::vector<Flight> flights;
    for (int seat = 0; live_ && seat < game().players(); ++seat)
        for (const Notice& notice : rounds_.front().shown[seat].notices())
            if (notice.kind == Notice::Kind::Attack &&
                game().lane(seat).outcome() == Outcome::Unfinished)
                flights.push_back({seat, notice});
    return flights;
}

std::bitset<maxSeats> FollowedMatch::leavers() const {
    std::bitset<maxSeats> seats;
    for (int seat = 0; seat < maxSeats; ++seat) seats[seat] = exits_[seat] != Exit::None;
    return seats;
}

std::vector<Forfeited> FollowedMatch::receive(const FeedPiece& piece) {
    std::vector<Forfeited> forfeits;
    if (result_) return forfeits;
    for (const FeedEntry& entry : reader_.read(piece.bytes)) {
        take(entry);
        if (const auto* forfeit = std::get_if<Forfeited>(&entry)) forfeits.push_back(*forfeit);
    }
    if (!piece.confirmed.empty()) confirm(piece);
    return forfeits;
}

void FollowedMatch::take(const FeedEntry& entry) {
    const auto* start = std::get_if<RoundStart>(&entry);
    if (end_ || (start == nullptr && rounds_.empty()) || roundsBegun_ > mostRounds)
        throw ProtocolError("a feed is out of order");
    const auto expectSeat = [this](int seat) {
        if (seat >= std::ssize(start_.seats)) throw ProtocolError("a feed names no seat");
    };
    if (start != nullptr) {
        rounds_.push_back({{recorder_.game().rules().clock, start->first, start->origin},
                           RoundTracks{++roundsBegun_}});
        return;
    }
    KnownRound& round = rounds_.back();
    if (const auto* step = std::get_if<SeatStep>(&entry)) {
        expectSeat(step->seat);
        round.tracks.of(step->seat).add(step->step);
        if (start_.seats[step->seat].driver != own_) round.shown[step->seat].add(step->step);
    } else if (const auto* flight = std::get_if<Flight>(&entry)) {
        expectSeat(std::max(flight->to, flight->notice.from));
        if (round.shown[flight->to].notices().size() > maxFeedBytes / maxSeats / 16)
            throw ProtocolError("a feed has too many notices");
        round.tracks.of(flight->to).post(flight->notice);
        round.shown[flight->to].post(flight->notice);
    } else if (const auto* forfeit = std::get_if<Forfeited>(&entry)) {
        expectSeat(forfeit->seat);
        if (leavers()[forfeit->seat]) throw ProtocolError("a seat forfeits twice");
        exits_[forfeit->seat] = forfeit->exit;
    } else if (const auto* roundEnd = std::get_if<RoundEnd>(&entry)) {
        round.tracks.close(roundEnd->last, leavers());
    } else {
        end_ = std::get<MatchEnd>(entry);
    }
}

void FollowedMatch::confirm(const FeedPiece& piece) {
    if (piece.confirmed.size() != start_.seats.size() || rounds_.empty())
        throw ProtocolError("a feed confirms other seats");
    heard_ = piece.now;
    KnownRound& round = rounds_.back();
    for (int seat = 0; seat < std::ssize(piece.confirmed); ++seat) {
        round.tracks.of(seat).confirm(piece.confirmed[seat]);
        round.shown[seat].confirm(piece.confirmed[seat]);
        if (live_ && rounds_.size() == 1 && live_->drivers()[seat])
            live_->drivers()[seat]->confirm(piece.confirmed[seat]);
    }
}

void FollowedMatch::update(Instant now, const SourceMakers& makers,
                           const Client::Listener& listener) {
    if (result_ || rounds_.empty()) return;
    const Game& confirmed = recorder_.game();
    const auto isOpen = [&] {
        return !end_ && rounds_.size() == 1 && !rounds_.front().tracks.isClosed() &&
               confirmed.status() == Game::Status::Playing;
    };
    if (!live_ && isOpen() && confirmed.ticks() == rounds_.front().clock.first)
        live_.emplace(confirmed, rounds_.front().clock, rounds_.front().shown, start_.seats, own_);

    isFrozen_ = !end_ && heard_ > Duration{0} && now.server > heard_ + blindPlay;
    if (live_ && isOpen()) {
        live_->drive(now, heard_ + blindPlay, makers, givingUp_ | leavers(), listener);
        live_->follow(now.server, latestTick, listener);
    } else if (live_ && (confirmed.status() != Game::Status::Playing || end_)) {
        // The last moments of the others are shown before the round is seen to end.
        const bool isOverdue = rounds_.size() > 1 && now.server >= rounds_[1].clock.origin;
        if (isOverdue || live_->follow(now.server, confirmed.ticks(), listener)) live_.reset();
    }
    record(now.server, listener);
}

/// A pause between rounds is played at the pace of the clock, and so only once its end is known.
bool FollowedMatch::mayGoOn(Duration now) const {
    const Game& confirmed = recorder_.game();
    if (end_ && confirmed.ticks() >= end_->ticks) return false;
    if (confirmed.status() == Game::Status::Playing) return true;
    if (live_) return false;
    if (rounds_.size() == 1) return end_.has_value();
    const RoundClock& next = rounds_[1].clock;
    return confirmed.ticks() + 1 + next.clock.ticksIn(std::max(Duration{0}, next.origin - now)) <=
           next.first;
}

void FollowedMatch::record(Duration now, const Client::Listener& listener) {
    const Game& confirmed = recorder_.game();
    TickInputs inputs;
    for (int count = 0; count < mostTicksRecordedInUpdate; ++count) {
        if (!mayGoOn(now) || !rounds_.front().tracks.next(confirmed, inputs)) {
            if (!end_ || live_ || (rounds_.size() > 1 && !confirmed.isFinished())) return;
            if (end_->ending == Ending::PlayedOut &&
                (!confirmed.isFinished() || hashOf(confirmed) != end_->hash))
                throw ProtocolError("the match is not the referee's");
            finish(end_->ending);
            return;
        }
        const bool isPause = confirmed.status() == Game::Status::BetweenRounds;
        recorder_.tick(inputs);
        if (listener && isPause) listener(inputs);
        if (confirmed.round() == rounds_.front().tracks.round()) continue;
        if (rounds_.size() == 1) {
            if (!end_) throw ProtocolError("a round is missing from the feed");
            continue;
        }
        rounds_.pop_front();
        return; // The next update shows the new round from its start.
    }
}

void FollowedMatch::finish(Ending ending) {
    live_.reset();
    rounds_.clear();
    isFrozen_ = false;
    result_ = {ending, placesIn(recorder_.game())};
}

void FollowedMatch::interrupt() {
    if (result_) return;
    live_.reset();
    try {
        // Some seconds may be waiting, but not the history that a newcomer has yet to play.
        for (int count = 0; count < 8 && !result_ && !rounds_.empty(); ++count)
            record(latestTime, {});
    } catch (const ProtocolError&) {
        end_.reset();
    }
    if (!result_) finish(Ending::Interrupted);
}

std::optional<Tracks> FollowedMatch::takeTracks(Duration now) {
    if (result_ || rounds_.empty()) return std::nullopt;
    isUrgent_ |= live_ && live_->takeUrgency();
    if (now - sentAt_ < (isUrgent_ ? shortestTrackInterval : trackInterval)) return std::nullopt;
    Tracks tracks{start_.number, rounds_.front().tracks.round()};
    std::size_t bytesLeft = maxPieceBytes;
    for (int seat = 0; live_ && seat < game().players(); ++seat) {
        std::optional<Driver>& driver = live_->drivers()[seat];
        if (!driver) continue;
        driver->cut(game().lane(seat));
        driver->send(tracks.segments, bytesLeft);
        if (driver->hasResigned()) givingUp_.set(seat);
    }
    tracks.givingUp = static_cast<std::uint8_t>((givingUp_ & ~leavers()).to_ulong());
    if (tracks.segments.empty() && tracks.givingUp == 0) return std::nullopt;
    sentAt_ = now;
    isUrgent_ = false;
    return tracks;
}

void FollowedMatch::sendAgain() {
    if (!live_) return;
    for (std::optional<Driver>& driver : live_->drivers())
        if (driver) driver->sendAgain();
}

void FollowedMatch::giveUp() {
    if (ownSeat_) givingUp_.set(*ownSeat_);
}

void FollowedMatch::dropPlayer() {
    if (live_ && ownSeat_ && live_->drivers()[*ownSeat_]) live_->drivers()[*ownSeat_]->dropSource();
}

} // namespace kickwell::net
