#include "net/client/client_core.hpp"

#include "base/text.hpp"

namespace kickwell::net {
namespace {

constexpr int mostMessagesInUpdate = 64;
constexpr std::size_t mostEventsKept = 1024;

} // namespace

Client::Core::Core(ClientOptions given)
    : options(std::move(given)), line(options.dial), makers{.bot = options.makeBot},
      stance{.watches = options.watches, .handling = options.handling} {
    if (!makers.bot)
        makers.bot = [this](const Seat& seat, Time /*now*/) {
            return makeBotSource(seat.botLevel, *match, seat);
        };
}

void Client::Core::update(Time time, const Listener& listener) {
    if (!epoch_) epoch_ = time;
    hasJustToldEnd_ = false;
    try {
        if (!line.failure())
            exchange({time}, std::chrono::duration_cast<Duration>(time - *epoch_), listener);
    } catch (const ProtocolError&) {
        close({line.hasBeenUp() ? Failure::Kind::BadServer : Failure::Kind::NotAServer,
               {},
               "it speaks another protocol"});
    } catch (const json::Error& error) {
        const std::string_view words = error.what();
        close({Failure::Kind::UnreadableRules, {}, printable(words.substr(0, words.find('\n')))});
    }
    if (line.failure()) endMatch();
}

void Client::Core::exchange(Instant time, Duration now, const Listener& listener) {
    if (nextMatch_) take(*std::exchange(nextMatch_, std::nullopt), now);
    for (int count = 0; count < mostMessagesInUpdate && !nextMatch_; ++count) {
        const std::optional<ServerMessage> message = line.receive(now);
        if (!message) break;
        std::visit([&](const auto& body) { take(body, now); }, *message);
    }
    line.clock().update(now, match && match->isInPlay());
    if (match && line.clock().isSet()) {
        time.server = line.clock().serverTimeAt(now);
        match->update(time, makers, listener);
        if (match->result()) endMatch();
        if (line.isUp())
            if (std::optional<Tracks> tracks = match->takeTracks(now))
                line.send(*std::move(tracks));
    }
    sendOffer(now);
    if (line.keepUp(now))
        line.greet({.name = cleanName(options.name),
                    .code = welcome.code.empty() ? options.code : welcome.code,
                    .watches = stance.watches,
                    .token = welcome.token,
                    .bookmark = {termsNumber, match ? match->number() : 0,
                                 match ? match->feedSize() : 0}});
}

void Client::Core::take(const Refusal& refusal, Duration /*now*/) {
    offer.reset();
    tell({ClientEvent::Kind::Refused, welcome.member, Failure{refusal.kind}.sentence()});
}

void Client::Core::take(const Welcome& given, Duration /*now*/) {
    if (canonicalCode(given.code) != given.code ||
        (welcome.member != 0 && welcome.member != given.member))
        throw ProtocolError("a welcome is malformed");
    welcome = given;
    offerSent = 0;
    sendStance();
    if (earlySettings) line.send(*std::exchange(earlySettings, std::nullopt));
    if (match) match->sendAgain();
}

void Client::Core::take(const Lobby& given, Duration /*now*/) {
    if (given.find(welcome.member) == nullptr || given.find(given.host) == nullptr ||
        given.players() > maxSeats || given.spectators() > maxSpectators)
        throw ProtocolError("a room is malformed");
    const Lobby before = std::exchange(lobby, given);
    if (before.members.empty()) return;
    using enum ClientEvent::Kind;
    for (const Member& member : before.members)
        if (lobby.find(member.id) == nullptr) tell({Left, member.id, member.name});
    for (const Member& member : lobby.members)
        if (before.find(member.id) == nullptr) tell({Joined, member.id, member.name});
    if (lobby.host != before.host) tell({BecameHost, lobby.host, lobby.find(lobby.host)->name});
}

void Client::Core::take(const Said& said, Duration /*now*/) {
    if (lobby.find(said.member) != nullptr)
        tell({ClientEvent::Kind::Said, said.member, std::string(phrases[said.phrase])});
}

void Client::Core::take(const TermsPiece& piece, Duration now) {
    if (!addPiece(download_, piece)) return;
    if (!termsLoads_.take(now)) throw ProtocolError("the rules change too often");
    terms = termsFrom(download_);
    termsNumber = piece.number;
    // The lobby that names them may come a little later.
    lobby.termsNumber = std::max(lobby.termsNumber, termsNumber);
    if (offer == download_ && offerSent == offer->size()) offer.reset();
    download_ = {};
    tell({ClientEvent::Kind::TermsChanged});
}

void Client::Core::take(const MatchStart& start, Duration now) {
    endMatch();
    if (hasJustToldEnd_) {
        nextMatch_ = start;
        return;
    }
    if (!terms || !matchLoads_.take(now)) throw ProtocolError("a match begins out of turn");
    match = std::make_unique<FollowedMatch>(start, *terms, welcome.member);
    hasToldEnd_ = false;
    tell({ClientEvent::Kind::MatchBegan});
}

void Client::Core::take(const FeedPiece& piece, Duration /*now*/) {
    if (!match) throw ProtocolError("a feed has no match");
    for (const Forfeited& forfeit : match->receive(piece)) {
        const Seat& seat = match->seats()[forfeit.seat];
        tell({ClientEvent::Kind::SeatForfeited, seat.member, sentenceOf(forfeit.exit, seat.name)});
    }
}

void Client::Core::sendOffer(Duration now) {
    if (offer && !lobby.members.empty() && lobby.host != welcome.member) offer.reset();
    while (offer && line.isUp() && !lobby.isPlaying && offerSent < offer->size() &&
           offerPieces_.take(now))
        line.send(nextPiece(*offer, offerSent));
}

void Client::Core::sendStance() { line.send(stance); }

void Client::Core::close(Failure failure) {
    line.send(Leave{});
    line.close(std::move(failure));
    endMatch();
}

void Client::Core::endMatch() {
    if (!match || std::exchange(hasToldEnd_, true)) return;
    match->interrupt();
    hasJustToldEnd_ = true;
    tell({ClientEvent::Kind::MatchEnded, 0, sentenceOf(match->result()->ending)});
}

void Client::Core::tell(ClientEvent event) {
    if (events.size() == mostEventsKept) events.erase(events.begin());
    events.push_back(std::move(event));
}

} // namespace kickwell::net
