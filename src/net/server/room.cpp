#include "net/server/room.hpp"

#include <fmt/format.h>

// Who is in a room, and what they may ask of it. room_sending.cpp tells them what comes of it.
namespace kickwell::net {
namespace {

constexpr std::size_t mostBarsKept = 100;

/// In the same time wherever they differ.
bool isSameSecret(std::string_view left, std::string_view right) {
    if (left.size() != right.size()) return false;
    unsigned difference = 0;
    for (std::size_t index = 0; index < left.size(); ++index)
        difference |= static_cast<unsigned char>(left[index] ^ right[index]);
    return difference == 0;
}

} // namespace

Room::Room(std::string code, std::uint64_t number, const ServerOptions& options, Duration phase)
    : code_(std::move(code)), number_(number), options_(&options), phase_(phase) {}

void Room::log(std::string_view event) const {
    options_->log(fmt::format("room {number}: {event}", fmt::arg("number", number_),
                              fmt::arg("event", event)));
}

Member& Room::member(MemberId id) { return *std::ranges::find(lobby_.members, id, &Member::id); }

std::optional<Failure::Kind> Room::objectionTo(bool watches) const {
    if (watches && lobby_.spectators() >= maxSpectators) return Failure::Kind::NoPlaceToWatch;
    if (!watches && lobby_.players() >= maxSeats) return Failure::Kind::RoomFull;
    return std::nullopt;
}

bool Room::isBarred(const Caller& caller, Duration now) const {
    return std::ranges::any_of(
        bars_, [&](const Bar& bar) { return bar.caller == caller && now < bar.until; });
}

MemberId Room::addMember(Member member) {
    member.id = ++lastId_;
    if (member.name.empty())
        member.name = fmt::format("Player {number}", fmt::arg("number", member.id));
    lobby_.members.push_back(std::move(member));
    return lastId_;
}

std::variant<MemberId, Failure::Kind> Room::enter(const Hello& hello, Link& link,
                                                  const std::string& address, Duration now) {
    const Caller caller{address, hello.name};
    if (!hello.token.empty()) {
        for (auto& [id, person] : people_) {
            if (!isSameSecret(person.token, hello.token)) continue;
            if (person.link != nullptr)
                dismissals_.push_back({person.link, Failure::Kind::PlaceLost});
            person.caller = caller;
            person.sent = hello.bookmark;
            welcome(id, link, now);
            return id;
        }
    }
    if (isBarred(caller, now)) return Failure::Kind::Kicked;
    if (!hello.token.empty()) return Failure::Kind::PlaceLost;
    if (lobby_.settings.isLocked) return Failure::Kind::RoomLocked;
    if (const auto objection = objectionTo(hello.watches)) return *objection;
    const MemberId id = addMember({.name = hello.name, .watches = hello.watches});
    if (people_.empty()) lobby_.host = id;
    people_[id].caller = caller;
    people_[id].token = options_->randomCode(tokenLength);
    welcome(id, link, now);
    return id;
}

void Room::disconnect(MemberId id, Duration now) {
    Person& person = people_.at(id);
    person.link = nullptr;
    person.lostAt = now;
    member(id).isConnected = false;
}

void Room::remove(MemberId id, Duration now) {
    std::erase_if(lobby_.members, [id](const Member& each) { return each.id == id; });
    people_.erase(id);
    handling_.erase(id);
    if (match_) match_->forfeit(id, Exit::Left, now);
    if (id != lobby_.host || people_.empty()) return;
    const auto heir =
        std::ranges::find_if(people_, [](const auto& each) { return each.second.link != nullptr; });
    lobby_.host = (heir != people_.end() ? heir : people_.begin())->first;
}

void Room::receive(MemberId id, const ClientMessage& message, Duration now) {
    if (const auto* tracks = std::get_if<Tracks>(&message)) {
        if (match_) match_->receive(id, *tracks, now);
        followMatch(now);
        answerTracks(people_.at(id), now);
    } else if (const auto* ping = std::get_if<Ping>(&message)) {
        // In a match, a lobby sent at each change of a ping would cost more than all the tracks.
        if (!lobby_.isPlaying) member(id).ping = ping->milliseconds;
    } else if (const auto* stance = std::get_if<Stance>(&message)) {
        take(id, *stance);
    } else if (const auto* said = std::get_if<Say>(&message)) {
        say(id, said->phrase, now);
    } else if (id == lobby_.host) {
        obey(message, now);
    }
}

void Room::take(MemberId id, const Stance& stance) {
    Member& own = member(id);
    handling_[id] = stance.handling;
    if (stance.watches != own.watches && !objectionTo(stance.watches)) own.watches = stance.watches;
    own.isReady = !own.watches && stance.readyFor == lobby_.offerNumber;
}

void Room::obey(const ClientMessage& message, Duration now) {
    if (const auto* settings = std::get_if<RoomSettings>(&message)) configure(*settings);
    if (const auto* piece = std::get_if<TermsPiece>(&message)) intake_.add(*piece);
    if (const auto* removal = std::get_if<Remove>(&message)) kick(removal->member, now);
    if (lobby_.isPlaying) return;
    if (const auto* bot = std::get_if<AddBot>(&message); bot != nullptr && !objectionTo(false)) {
        const MemberId id = addMember({.name = bot->name, .botLevel = bot->level, .isReady = true});
        handling_[id] = bot->handling;
    }
    if (std::holds_alternative<Start>(message) && lobby_.canStart() && !intake_.isBusy() &&
        starts_.take(now))
        start(now);
}

void Room::kick(MemberId id, Duration now) {
    const auto person = people_.find(id);
    if (id == lobby_.host || (person == people_.end() && lobby_.isPlaying)) return;
    if (person != people_.end()) {
        if (Link* link = person->second.link) dismissals_.push_back({link, Failure::Kind::Kicked});
        bars_.push_back({person->second.caller, now + timeBarred});
        if (bars_.size() > mostBarsKept) bars_.pop_front();
    }
    remove(id, now);
}

void Room::configure(RoomSettings settings) {
    lobby_.settings.isLocked = settings.isLocked;
    if (lobby_.isPlaying || settings == lobby_.settings) return;
    lobby_.settings = settings;
    clearReadyMarks();
}

void Room::adopt(CheckedTerms terms) {
    if (!terms.rules) {
        log("refused rules that cannot be played");
        if (Link* host = people_.at(lobby_.host).link)
            host->send(toClient(Refusal{Failure::Kind::RulesRefused}));
        return;
    }
    terms_ = std::move(terms);
    ++lobby_.termsNumber;
    clearReadyMarks();
    for (auto& [id, person] : people_) person.termsSent = 0;
}

void Room::clearReadyMarks() {
    ++lobby_.offerNumber;
    for (Member& each : lobby_.members) each.isReady = each.botLevel > 0;
}

void Room::start(Duration now) {
    MatchStart start{++matches_, options_->random(), lobby_.settings};
    for (const Member& each : lobby_.members)
        if (!each.watches)
            start.seats.push_back({each.id, each.botLevel > 0 ? lobby_.host : each.id, each.name,
                                   each.botLevel, handling_[each.id]});
    GameSetup setup = setupOf(start, terms_.rules->clock);
    setup.rules = terms_.rules;
    setup.mode = terms_.mode;
    setup.mode.players = static_cast<int>(start.seats.size());
    log(fmt::format("a match of {count} players began", fmt::arg("count", setup.mode.players)));
    match_ = std::make_unique<RefereedMatch>(std::move(start), std::move(setup),
                                             options_->stopwatch, now);
    lobby_.isPlaying = true;
    flush(now);
}

void Room::followMatch(Duration now) {
    if (!match_) return;
    SharedPiece shared;
    for (const MemberId id : match_->takeNotified())
        if (const auto found = people_.find(id);
            found != people_.end() && found->second.notices.take(now))
            sendFeed(found->second, now, shared);
    for (const Forfeited& forfeit : match_->takeForfeits())
        log(sentenceOf(forfeit.exit, match_->start().seats[forfeit.seat].name));
    if (!match_->ending() || !lobby_.isPlaying) return;
    lobby_.isPlaying = false;
    clearReadyMarks();
    if (match_->ending() != Ending::PlayedOut) log(sentenceOf(*match_->ending()));
    flush(now);
}

void Room::update(Duration now, Duration feedInterval) {
    // A match works as its tracks come in, and to look through it costs as much as one of them.
    if (now < nextFlush_ && lobby_.isPlaying && !match_->isBehind()) return;
    feedInterval_ = feedInterval;
    const auto gone = std::ranges::find_if(people_, [now](const auto& each) {
        return each.second.link == nullptr && now - each.second.lostAt > timeToReturn;
    });
    if (gone != people_.end()) remove(gone->first, now);
    if (isEmpty()) return;
    if (!lobby_.isPlaying)
        if (auto terms = intake_.update(*options_, now)) adopt(*std::move(terms));
    if (match_) match_->update(now);
    followMatch(now);
    if (now >= nextFlush_) flushUnanswered(now - feedInterval_ * 3 / 2, now);
}

} // namespace kickwell::net
