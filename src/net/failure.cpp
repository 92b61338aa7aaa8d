#include "net/failure.hpp"

#include "engine/ruleset.hpp"
#include "match/setup.hpp"
#include "net/limits.hpp"

#include <fmt/format.h>

namespace kickwell::net {
namespace {

std::string versionText(const Versions& versions) {
    return fmt::format("{}.{}.{}", versions.protocol, versions.engine, versions.match);
}

std::string_view patternOf(const Failure& failure) {
    using enum Failure::Kind;
    switch (failure.kind) {
    case WrongVersion:
        return failure.theirs > Versions::ours()
                   ? "The server plays online version {theirs}, and this game {ours}. Update "
                     "Kickwell, then join again."
                   : "The server plays online version {theirs}, and this game {ours}. Ask whoever "
                     "runs it to update Kickwell.";
    case NoSuchRoom:
        return "There is no such room; it may have closed. Ask the host for a new invitation.";
    case RoomFull: return "Every seat in this room is taken. Watch instead, or wait for a seat.";
    case NoPlaceToWatch: return "This room has no place for another spectator. Try again later.";
    case RoomLocked: return "This room is locked. Ask the host to unlock it.";
    case ServerFull: return "The server is full. Try again later, or host a game yourself.";
    case TooManyConnections:
        return "Too many connections came from your network. Close one or wait a moment, and try "
               "again.";
    case TooManyRooms:
        return "The server has too many rooms made from your network. Join one of them, or wait "
               "until one closes.";
    case TooManyWrongCodes:
        return "Too many wrong codes came from your network. Check the invitation, and try again "
               "in a minute.";
    case Kicked: return "The host removed you from the room. Join another, or host your own.";
    case ServerStopped: return "The server was stopped. Ask the host for a new invitation.";
    case PlaceLost:
        return "You were away for too long to keep your place. Use the invitation to join again.";
    case Flooded: return "This game sent more than the server allows. Join again.";
    case Silent: return "The server heard nothing from this game. Check your network, and rejoin.";
    case BadMessage:
        return "The server did not understand this game. Update Kickwell, then join again.";
    case ServerFault:
        return "The server had a fault, and closed the room. Make another, and tell whoever runs "
               "the server.";
    case RulesRefused:
        return "The server cannot play these rules. Choose others, or ask whoever runs it to "
               "update Kickwell.";
    case Barred:
        return "The host removed someone with your name and address, who must stay out for "
               "{barred} minutes. If that was not you, choose a name of your own and join again.";
    case BadInvitation:
        return "That is not a whole invitation or address: {detail}. Copy all of it, and try "
               "again.";
    case NotEncrypted:
        return "An address that starts with ws:// is not encrypted, and serves only on this "
               "computer. Ask for one that starts with wss://.";
    case Unreachable:
        return "The server cannot be reached ({detail}). Check the address and your network, and "
               "ask the host whether the port is open.";
    case WrongFingerprint:
        return "The server is not the one that the invitation names, so nothing was sent to it. "
               "Ask the host for a new invitation.";
    case UntrustedCertificate:
        return "The server's certificate is not trusted ({detail}), so nothing was sent to it. Ask "
               "for the whole invitation, with its fingerprint.";
    case NotAServer:
        return "What answers at that address is not a Kickwell server ({detail}). Check the "
               "address, and ask the host whether the server is running.";
    case ConnectionLost: return "The connection was lost. Check your network, and join again.";
    case BadServer:
        return "The server broke the rules of the game, so you have left it. Play on another.";
    case UnreadableRules:
        return "This game cannot read the room's rules. Update Kickwell, or ask the host to choose "
               "others. {detail}";
    case CannotListen:
        return "The server cannot listen there ({detail}). Stop what uses that port, or choose "
               "another address.";
    case Left: break;
    }
    return "You have left the room.";
}

std::string_view patternOf(Exit exit) {
    switch (exit) {
    case Exit::GaveUp: return "{name} gave up.";
    case Exit::Left: return "{name} left.";
    case Exit::Stalled: return "{name} was out of touch for too long, and is out.";
    case Exit::RanAhead: return "{name} ran ahead of the clock, and is out.";
    case Exit::IgnoredGarbage: return "{name} did not take an attack, and is out.";
    case Exit::TooManyInputs: return "{name} pressed more keys than anyone can, and is out.";
    case Exit::Diverged: return "{name} had another board than the referee, and is out.";
    case Exit::BadTrack: return "{name} sent moves that cannot be played, and is out.";
    case Exit::None: break;
    }
    return "";
}

} // namespace

Versions Versions::ours() { return {protocolVersion, engineRevision, matchRevision}; }

std::string Failure::sentence() const {
    return fmt::format(fmt::runtime(patternOf(*this)), fmt::arg("detail", detail),
                       fmt::arg("barred", timeBarred.count()),
                       fmt::arg("theirs", versionText(theirs)),
                       fmt::arg("ours", versionText(Versions::ours())));
}

std::string sentenceOf(Exit exit, const std::string& name) {
    return fmt::format(fmt::runtime(patternOf(exit)), fmt::arg("name", name));
}

std::string sentenceOf(Ending ending) {
    switch (ending) {
    case Ending::TooLong:
        return "The match lasted longer than a server allows, and was stopped. Choose fewer "
               "rounds, or faster rules.";
    case Ending::Drawn: return "Round after round was drawn, so the match was stopped.";
    case Ending::TooHeavy:
        return "The server could not keep up with these rules, and stopped the match. Choose "
               "simpler ones, or fewer players.";
    case Ending::Interrupted: return "The match was cut short. Its replay holds what was played.";
    case Ending::PlayedOut: break;
    }
    return {};
}

} // namespace kickwell::net
