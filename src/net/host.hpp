#pragma once

#include "net/address.hpp"
#include "net/limits.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <vector>

namespace kickwell::net {

struct HostOptions {
    std::string host = "127.0.0.1"; ///< A number; "0.0.0.0" is every network of this computer.
    std::uint16_t port = usualPort; ///< 0 picks a free one.
    bool takesAnyPort = false;      ///< If `port` is in use.
    bool encryptsLoopback = false;  ///< As it does everywhere else.
    int maxRooms = usualMaxRooms;
    int maxFromAddress = usualMaxFromAddress; ///< Connections; and half as many rooms.
    bool onlyLocalHosts = false;              ///< Only a client on this computer may make a room.
    std::uint16_t lanPort = usualLanPort;
    bool answersLan = false; ///< Open rooms, codes and all, are told to the local network.
    /// The addresses whose `X-Forwarded-For` is believed.
    std::vector<std::string> proxies;
    /// Keeps the key, and so the fingerprint, from run to run. Without it, each run has its own.
    std::filesystem::path keyFile;
    /// Called on the server's thread.
    std::function<void(const std::string& line)> log;

    /// For "Host a game": one room, on every network, which the local one can find.
    [[nodiscard]] static HostOptions inGame() {
        return {.host = "0.0.0.0",
                .takesAnyPort = true,
                .maxRooms = 1,
                .onlyLocalHosts = true,
                .answersLan = true};
    }
};

/// A server on a thread of its own: plain on loopback, and with TLS anywhere else. Destruction
/// tells its clients that it was stopped, and takes at most a second.
class Host {
public:
    virtual ~Host() = default;

    /// For a client on this computer.
    [[nodiscard]] virtual Address localAddress() const = 0;
    /// For an invitation. On every network, it names this computer as the first of them knows it.
    [[nodiscard]] virtual Address sharedAddress() const = 0;
};

[[nodiscard]] bool isIpAddress(const std::string& text);

/// Throws `os::FileError` for trouble with a `keyFile`.
[[nodiscard]] std::variant<std::unique_ptr<Host>, Failure> startHost(HostOptions options);

} // namespace kickwell::net
