#include "net/server/server.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace kickwell::net {
namespace {

constexpr std::chrono::milliseconds sweepInterval{250};
/// Nearly all of a server's cost is per message. With more peers than this it sends the feed half
/// as often, which a client's smoothing hides.
constexpr std::size_t mostPeersAtFullRate = 256;

std::string_view logWordsOf(Failure::Kind reason) {
    using enum Failure::Kind;
    switch (reason) {
    case WrongVersion: return "another version";
    case NoSuchRoom: return "no such room";
    case RoomFull:
    case NoPlaceToWatch: return "the room is full";
    case RoomLocked: return "the room is locked";
    case ServerFull: return "the server is full";
    case TooManyConnections: return "too many connections";
    case TooManyRooms: return "too many rooms";
    case TooManyWrongCodes: return "too many wrong codes";
    case Kicked: return "kicked by the host";
    case PlaceLost: return "its place is gone";
    case Flooded: return "too many messages";
    case Silent: return "silent, or not reading";
    case ServerFault: return "a fault of the server's";
    default: return "a bad message";
    }
}

} // namespace

std::string ServerOptions::randomCode(std::size_t length) const {
    std::string code;
    while (code.size() < length) code += codeAlphabet[random() % codeAlphabet.size()];
    return code;
}

Server::Server(ServerOptions options, Time now) : options_(std::move(options)), epoch_(now) {}

Duration Server::timeOf(Time now) const {
    return std::chrono::duration_cast<Duration>(now - epoch_);
}

Server::Origin& Server::originAt(const std::string& address) {
    return origins_.try_emplace(address, Origin{Allowance::ofArrivals(options_.maxFromAddress)})
        .first->second;
}

void Server::withPeer(const Link& link, Duration now, const auto& act) {
    auto found = peers_.find(&link);
    if (found == peers_.end()) return;
    try {
        act(found->second);
    } catch (const std::exception& error) {
        found = peers_.find(&link);
        if (found == peers_.end()) throw;
        if (const Room* room = found->second.room)
            abandon(*room, error, now);
        else
            refuse(found->second, Failure::Kind::ServerFault, now);
    }
}

void Server::open(std::shared_ptr<Link> link, const std::string& address, Time now) {
    Peer& peer = peers_[link.get()];
    peer = {std::move(link), address, timeOf(now)};
    Origin& origin = originAt(address);
    if (++origin.connections > options_.maxFromAddress || !origin.arrivals.take(timeOf(now)))
        refuse(peer, Failure::Kind::TooManyConnections, timeOf(now));
}

void Server::receive(const Link& link, std::string_view message, Time now) {
    const Duration time = timeOf(now);
    withPeer(link, time, [&](Peer& peer) {
        if (!peer.messages.take(time)) {
            refuse(peer, Failure::Kind::Flooded, time);
            return;
        }
        try {
            handle(peer, readClientMessage(message), time);
        } catch (const ProtocolError&) {
            refuse(peer, Failure::Kind::BadMessage, time);
        }
    });
}

void Server::handle(Peer& peer, const ClientMessage& message, Duration now) {
    const auto* hello = std::get_if<Hello>(&message);
    if ((hello != nullptr) != (peer.room == nullptr))
        throw ProtocolError("a greeting must come first, and once");
    if (hello != nullptr) {
        greet(peer, *hello, now);
        return;
    }
    Room& room = *peer.room;
    if (std::holds_alternative<Leave>(message)) {
        room.remove(peer.member, now);
        hangUp(peer);
        return;
    }
    if (const auto* ping = std::get_if<Ping>(&message)) {
        if (ping->heard <= now) peer.heard = std::max(peer.heard, ping->heard);
        peer.link->send(toClient(Pong{ping->sent, now}));
    }
    room.receive(peer.member, message, now);
    dismiss(room, now);
}

void Server::greet(Peer& peer, const Hello& hello, Duration now) {
    const auto found = roomFor(peer, hello, now);
    if (const auto* reason = std::get_if<Failure::Kind>(&found)) {
        refuse(peer, *reason, now);
        return;
    }
    Room& room = *std::get<Room*>(found);
    // Should entering throw, the room may hold this link, and must be the one to close.
    peer.room = &room;
    const auto entry = room.enter(hello, *peer.link, peer.address, now);
    if (const auto* reason = std::get_if<Failure::Kind>(&entry)) {
        peer.room = nullptr;
        refuse(peer, *reason, now);
        return;
    }
    peer.member = std::get<MemberId>(entry);
    peer.heard = now;
    dismiss(room, now);
}

std::variant<Room*, Failure::Kind> Server::roomFor(const Peer& peer, const Hello& hello,
                                                   Duration now) {
    using enum Failure::Kind;
    if (hello.versions != Versions::ours()) return WrongVersion;
    Origin& origin = originAt(peer.address);
    if (!hello.code.empty()) {
        const bool isResuming = !hello.token.empty();
        const auto found = rooms_.find(hello.code);
        // A token is too long to guess, so a neighbour's typing need not cost anyone their match.
        // Without the right one, the answer is the same whether or not the room exists.
        if (isResuming && found == rooms_.end()) return PlaceLost;
        if (!isResuming && origin.wrongCodes.isSpent(now)) return TooManyWrongCodes;
        if (found != rooms_.end()) return found->second.room.get();
        origin.wrongCodes.take(now);
        return NoSuchRoom;
    }
    if (rooms() >= options_.maxRooms || (options_.onlyLocalHosts && !isLoopback(peer.address)))
        return ServerFull;
    if (2 * origin.rooms >= options_.maxFromAddress) return TooManyRooms;
    std::string code = options_.randomCode(codeLength);
    while (rooms_.contains(code)) code = options_.randomCode(codeLength);
    ++origin.rooms;
    nextPhase_ += updateInterval;
    OpenRoom made{std::make_unique<Room>(code, ++roomsMade_, options_, nextPhase_), peer.address};
    made.room->log(fmt::format("opened from {address}", fmt::arg("address", peer.address)));
    return (rooms_[code] = std::move(made)).room.get();
}

void Server::dismiss(Room& room, Duration now) {
    for (const Room::Dismissal& dismissal : room.takeDismissals()) {
        Peer& peer = peers_.at(dismissal.link);
        peer.room = nullptr;
        refuse(peer, dismissal.reason, now);
    }
}

void Server::refuse(Peer& peer, Failure::Kind reason, Duration now) {
    if (loggedRefusals_.take(now))
        options_.log(fmt::format("refused {address}: {reason}", fmt::arg("address", peer.address),
                                 fmt::arg("reason", logWordsOf(reason))));
    peer.link->send(toClient(Refusal{reason}));
    // Silence may be the network's fault, so that member can come back.
    if (peer.room != nullptr && reason == Failure::Kind::Silent)
        peer.room->disconnect(peer.member, now);
    else if (peer.room != nullptr)
        peer.room->remove(peer.member, now);
    hangUp(peer);
}

void Server::hangUp(Peer& peer) {
    --originAt(peer.address).connections;
    peer.link->close();
    peers_.erase(peer.link.get());
}

void Server::abandon(const Room& room, const std::exception& error, Duration now) {
    room.log(fmt::format("a fault: {what}", fmt::arg("what", printable(error.what()))));
    for (auto each = peers_.begin(); each != peers_.end();) {
        Peer& peer = (each++)->second;
        if (peer.room != &room) continue;
        peer.room = nullptr;
        refuse(peer, Failure::Kind::ServerFault, now);
    }
    close(room);
}

void Server::close(const Room& room) {
    room.log("closed");
    const auto open = rooms_.find(room.code());
    --originAt(open->second.maker).rooms;
    rooms_.erase(open);
}

void Server::lose(const Link& link, Time now) {
    const auto found = peers_.find(&link);
    if (found == peers_.end()) return;
    Peer& peer = found->second;
    if (peer.room != nullptr) peer.room->disconnect(peer.member, timeOf(now));
    hangUp(peer);
}

void Server::update(Time now) {
    const Duration time = timeOf(now);
    if (time >= nextSweep_) sweep(time);
    for (auto each = rooms_.begin(); each != rooms_.end();) {
        Room& room = *(each++)->second.room;
        try {
            room.update(time, trackInterval * (peers_.size() > mostPeersAtFullRate ? 2 : 1));
            if (room.isEmpty()) close(room);
        } catch (const std::exception& error) {
            abandon(room, error, time);
        }
    }
}

void Server::sweep(Duration now) {
    nextSweep_ = now + sweepInterval;
    std::vector<std::shared_ptr<Link>> silent;
    for (const auto& [link, peer] : peers_) {
        const Duration patience = peer.room != nullptr ? longestSilence : timeToGreet;
        if (now - peer.heard > patience || link->unsent() > maxUnsentBytes)
            silent.push_back(peer.link);
    }
    for (const std::shared_ptr<Link>& link : silent)
        withPeer(*link, now, [&](Peer& peer) { refuse(peer, Failure::Kind::Silent, now); });
    std::erase_if(origins_, [now](const auto& each) {
        const Origin& origin = each.second;
        return origin.connections == 0 && origin.rooms == 0 && origin.wrongCodes.isFull(now) &&
               origin.arrivals.isFull(now);
    });
}

void Server::stop(Time now) {
    for (auto& [code, open] : rooms_) {
        open.room->flush(timeOf(now));
        open.room->log("closed");
    }
    for (auto& [key, peer] : peers_) {
        peer.link->send(toClient(Refusal{Failure::Kind::ServerStopped}));
        peer.link->close();
    }
    rooms_.clear();
    peers_.clear();
    origins_.clear();
}

std::vector<LanRoom> Server::openRooms() const {
    std::vector<LanRoom> found;
    for (const auto& [code, open] : rooms_) {
        const Lobby& lobby = open.room->lobby();
        const CheckedTerms& terms = open.room->terms();
        if (lobby.settings.isLocked || open.room->isEmpty() || !terms.rules) continue;
        LanRoom& room = found.emplace_back();
        room.invitation.code = code;
        room.host = lobby.find(lobby.host)->name;
        room.rules = cleanName(terms.rules->name);
        room.mode = cleanName(terms.mode.name);
        room.players = lobby.players();
        room.isPlaying = lobby.isPlaying;
    }
    return found;
}

} // namespace kickwell::net
