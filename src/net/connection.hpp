#pragma once

#include "net/failure.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace kickwell::net {

/// A client's line to a server, which carries whole messages in order. No call waits, and
/// destruction hangs up once what was sent has gone.
class Connection {
public:
    virtual ~Connection() = default;

    /// It may be called before the line is up.
    virtual void send(std::string message) = 0;
    [[nodiscard]] virtual std::optional<std::string> receive() = 0;

    /// Why the line is down, once all that came over it has been received.
    [[nodiscard]] virtual std::optional<Failure> failure() const = 0;
};

/// Opens a new line to the same server each time.
using Dialer = std::function<std::unique_ptr<Connection>()>;

struct Address;

/// By WebSocket. Nothing connects until the dialer is called.
[[nodiscard]] Dialer dialerFor(const Address& address);

} // namespace kickwell::net
