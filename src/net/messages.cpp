#include "net/messages.hpp"

#include "engine/limits.hpp"
#include "search/bot/level.hpp"

#include <limits>

namespace kickwell::net {
namespace {

constexpr std::int64_t anyCount = std::numeric_limits<int>::max();
constexpr std::chrono::seconds longestHandlingDelay{60};

void describe(auto& wire, Versions& versions) {
    wire.number(versions.protocol, 0, anyCount);
    wire.number(versions.engine, 0, anyCount);
    wire.number(versions.match, 0, anyCount);
}

void describe(auto& wire, Handling& handling) {
    for (Duration* delay :
         {&handling.das, &handling.arr, &handling.dasCut, &handling.hardDropGuard})
        wire.time(*delay, longestHandlingDelay);
    wire.number(handling.softDropFactor, 0, limits::maxFactor);
    wire.flag(handling.initialRotation);
    wire.flag(handling.initialHold);
}

void describe(auto& wire, TermsPiece& piece) {
    wire.number(piece.number, 0, anyCount);
    wire.flag(piece.isFirst);
    wire.flag(piece.isLast);
    wire.text(piece.bytes, maxPieceBytes);
}

void describe(auto& wire, RoomSettings& settings) {
    wire.number(settings.rounds, 1, maxRoundsToWin);
    wire.choice(settings.targeting, Targeting::Payback);
    wire.time(settings.flight, longestFlight);
    wire.flag(settings.isLocked);
}

void describe(auto& wire, Hello& hello) {
    describe(wire, hello.versions);
    if (hello.versions != Versions::ours()) return;
    wire.name(hello.name);
    wire.text(hello.code, codeLength);
    wire.flag(hello.watches);
    wire.text(hello.token, tokenLength);
    wire.number(hello.bookmark.terms, 0, anyCount);
    wire.number(hello.bookmark.match, 0, anyCount);
    wire.number(hello.bookmark.feed, 0, 2 * maxFeedBytes);
}

void describe(auto& wire, Ping& ping) {
    wire.time(ping.sent);
    wire.time(ping.heard);
    wire.number(ping.milliseconds, 0, longestPing);
}

void describe(auto& wire, Stance& stance) {
    wire.flag(stance.watches);
    int offer = stance.readyFor.value_or(-1);
    wire.number(offer, -1, anyCount);
    if (offer >= 0) stance.readyFor = offer;
    describe(wire, stance.handling);
}

void describe(auto& wire, Say& say) { wire.number(say.phrase, 0, phrases.size() - 1); }
void describe(auto& /*wire*/, Leave& /*leave*/) {}
void describe(auto& wire, Remove& remove) { wire.number(remove.member, 0, anyCount); }
void describe(auto& /*wire*/, Start& /*start*/) {}

void describe(auto& wire, AddBot& bot) {
    wire.number(bot.level, 1, bot::levelCount);
    wire.name(bot.name);
    describe(wire, bot.handling);
}

void describe(auto& wire, Segment& segment) {
    wire.number(segment.seat, 0, maxSeats - 1);
    wire.number(segment.from, 0, latestTick);
    wire.number(segment.to, segment.from + 1, latestTick + 1);
    Ticks earliest = segment.from + 1;
    wire.list(segment.steps, maxSegmentSteps, [&](Step& step) {
        wire.number(step.tick, earliest, segment.to);
        wire.number(step.code, 0, Step::forfeit - 1);
        earliest = step.tick;
    });
    wire.number(segment.hash, 0, std::numeric_limits<std::uint32_t>::max());
}

void describe(auto& wire, Tracks& tracks) {
    wire.number(tracks.match, 0, anyCount);
    wire.number(tracks.round, 1, anyCount);
    wire.number(tracks.givingUp, 0, std::numeric_limits<std::uint8_t>::max());
    wire.list(tracks.segments, maxMessageBytes, [&](Segment& each) { describe(wire, each); });
}

void describe(auto& wire, Refusal& refusal) {
    wire.choice(refusal.kind, Failure::Kind::RulesRefused);
    describe(wire, refusal.versions);
}

void describe(auto& wire, Welcome& welcome) {
    wire.text(welcome.code, codeLength);
    wire.number(welcome.member, 1, anyCount);
    wire.text(welcome.token, tokenLength);
}

void describe(auto& wire, Pong& pong) {
    wire.time(pong.sent);
    wire.time(pong.now);
}

void describe(auto& wire, Lobby& lobby) {
    wire.number(lobby.host, 0, anyCount);
    wire.list(lobby.members, maxSeats + maxSpectators, [&](Member& member) {
        wire.number(member.id, 1, anyCount);
        wire.name(member.name);
        wire.number(member.botLevel, 0, bot::levelCount);
        wire.flag(member.watches);
        wire.flag(member.isReady);
        wire.flag(member.isConnected);
        wire.number(member.ping, 0, longestPing);
    });
    describe(wire, lobby.settings);
    wire.number(lobby.termsNumber, 0, anyCount);
    wire.number(lobby.offerNumber, 0, anyCount);
    wire.flag(lobby.isPlaying);
}

void describe(auto& wire, Said& said) {
    wire.number(said.member, 1, anyCount);
    wire.number(said.phrase, 0, phrases.size() - 1);
}

void describe(auto& wire, MatchStart& start) {
    wire.number(start.number, 1, anyCount);
    wire.bits(start.seed);
    describe(wire, start.settings);
    wire.list(start.seats, maxSeats, [&](Seat& seat) {
        wire.number(seat.member, 1, anyCount);
        wire.number(seat.driver, 1, anyCount);
        wire.name(seat.name);
        wire.number(seat.botLevel, 0, bot::levelCount);
        describe(wire, seat.handling);
    });
}

void describe(auto& wire, FeedPiece& piece) {
    wire.text(piece.bytes, maxPieceBytes);
    wire.list(piece.confirmed, maxSeats, [&](Ticks& tick) { wire.number(tick, 0, latestTick); });
    wire.time(piece.now);
}

template <typename Message>
std::string writeMessage(Message& message) {
    Writer writer;
    writer.bits(message.index());
    std::visit([&writer](auto& body) { describe(writer, body); }, message);
    return writer.take();
}

template <typename Message>
Message readMessage(Reader& reader) {
    if (reader.rest().size() > maxMessageBytes) throw ProtocolError("a message is too long");
    auto message = alternativeAt<Message>(reader.upTo(std::variant_size_v<Message> - 1));
    std::visit([&reader](auto& body) { describe(reader, body); }, message);
    return message;
}

void expectEnd(const Reader& reader) {
    if (!reader.rest().empty()) throw ProtocolError("a message goes on past its end");
}

} // namespace

TermsPiece nextPiece(std::string_view text, std::size_t& offset, int number) {
    TermsPiece piece{number, offset == 0, false, std::string(text.substr(offset, maxPieceBytes))};
    offset += piece.bytes.size();
    piece.isLast = offset == text.size();
    return piece;
}

bool addPiece(std::string& text, const TermsPiece& piece) {
    if (piece.isFirst) text.clear();
    if (text.size() + piece.bytes.size() > maxTermsBytes)
        throw ProtocolError("the rules are too long");
    text += piece.bytes;
    return piece.isLast;
}

std::string toServer(ClientMessage message) { return writeMessage(message); }
std::string toClient(ServerMessage message) { return writeMessage(message); }

ClientMessage readClientMessage(std::string_view bytes) {
    Reader reader(bytes);
    auto message = readMessage<ClientMessage>(reader);
    const auto* hello = std::get_if<Hello>(&message);
    if (hello == nullptr || hello->versions == Versions::ours()) expectEnd(reader);
    return message;
}

ServerMessage readServerMessage(std::string_view bytes) {
    Reader reader(bytes);
    auto message = readMessage<ServerMessage>(reader);
    expectEnd(reader);
    return message;
}

GameSetup setupOf(const MatchStart& start, const Clock& clock) {
    GameSetup setup{.seed = start.seed,
                    .rounds = start.settings.rounds,
                    .countdown = clock.ticksIn(countdownTime),
                    // With no flight at all, a track would not say when its notices land.
                    .flight = std::max<Ticks>(1, clock.ticksIn(start.settings.flight)),
                    .targeting = start.settings.targeting};
    std::ranges::transform(start.seats, setup.handling.begin(), &Seat::handling);
    return setup;
}

} // namespace kickwell::net
