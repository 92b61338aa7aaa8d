#pragma once

#include "net/lan.hpp"
#include "net/server/room.hpp"

#include <unordered_map>

namespace kickwell::net {

/// The rooms of a server, and the limits that hold across them. It has no socket, thread or clock,
/// and throws nothing for what a client does. An exception within a room closes that room alone.
class Server {
public:
    /// `update` should be called this often.
    static constexpr std::chrono::milliseconds updateInterval{5};

    Server(ServerOptions options, Time now);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    /// `address` is where the client is, as limits count it and the log shows it.
    void open(std::shared_ptr<Link> link, const std::string& address, Time now);
    /// These two ignore a link that the server has closed.
    void receive(const Link& link, std::string_view message, Time now);
    void lose(const Link& link, Time now);

    void update(Time now);
    /// Tells every client, and closes every link and room.
    void stop(Time now);

    /// Those that are not locked. Their invitations have a code and no address.
    [[nodiscard]] std::vector<LanRoom> openRooms() const;
    [[nodiscard]] int rooms() const { return static_cast<int>(rooms_.size()); }

private:
    /// What comes from one address.
    struct Origin {
        Allowance arrivals;
        int connections = 0;
        int rooms = 0;
        Allowance wrongCodes{Duration{std::chrono::minutes{1}} / maxWrongCodesPerMinute,
                             maxWrongCodesPerMinute};
    };

    struct Peer {
        std::shared_ptr<Link> link;
        std::string address;
        Duration heard{0}; ///< The latest time that it has shown to have read.
        Allowance messages = Allowance::perSecond(maxMessagesPerSecond, messageBurst);
        Room* room = nullptr;
        MemberId member = 0;
    };

    struct OpenRoom {
        std::unique_ptr<Room> room;
        std::string maker; ///< An address.
    };

    [[nodiscard]] Duration timeOf(Time now) const;
    [[nodiscard]] Origin& originAt(const std::string& address);
    /// Does nothing for a link that is closed.
    void withPeer(const Link& link, Duration now, const auto& act);
    void handle(Peer& peer, const ClientMessage& message, Duration now);
    void greet(Peer& peer, const Hello& hello, Duration now);
    [[nodiscard]] std::variant<Room*, Failure::Kind> roomFor(const Peer& peer, const Hello& hello,
                                                             Duration now);
    void dismiss(Room& room, Duration now);
    /// Puts the peer out of its room too, and destroys it.
    void refuse(Peer& peer, Failure::Kind reason, Duration now);
    void hangUp(Peer& peer);
    /// After an exception, so it asks nothing more of the room.
    void abandon(const Room& room, const std::exception& error, Duration now);
    void close(const Room& room);
    void sweep(Duration now);

    ServerOptions options_;
    Time epoch_;
    std::unordered_map<const Link*, Peer> peers_;
    std::map<std::string, Origin> origins_;
    std::map<std::string, OpenRoom> rooms_;
    std::uint64_t roomsMade_ = 0;
    Duration nextSweep_{0};
    Duration nextPhase_{0};
    Allowance loggedRefusals_ = Allowance::perSecond(10, 200);
};

} // namespace kickwell::net
