#pragma once

#include "app/shell/platform.hpp"
#include "net/connection.hpp"
#include "net/host.hpp"
#include "net/lan.hpp"

namespace kickwell::app {

/// The screens' only way to a socket. A platform that has a network is one of these as well.
class Network {
public:
    /// Each call asks on, and gives the rooms that are known by then.
    using Search = std::function<std::vector<net::LanRoom>(Time now)>;

    virtual ~Network() = default;

    [[nodiscard]] virtual net::Dialer dialerFor(const net::Address& address) = 0;
    /// As `net::startHost`.
    [[nodiscard]] virtual std::variant<std::unique_ptr<net::Host>, net::Failure>
    startHost(net::HostOptions options) = 0;
    [[nodiscard]] virtual Search searchLan() = 0;
};

/// Null where there is none, as in most tests. Online play is then not offered.
[[nodiscard]] inline Network* networkOf(Platform& platform) {
    return dynamic_cast<Network*>(&platform);
}

} // namespace kickwell::app
