#pragma once

#include <string>

namespace kickwell::net {

/// A server's line to one client. No call waits, and none calls the server back.
class Link {
public:
    virtual ~Link() = default;

    virtual void send(std::string message) = 0;
    /// The bytes that the network has not yet taken.
    [[nodiscard]] virtual std::size_t unsent() const = 0;
    /// Hangs up once what was sent has gone, or soon if it will not go.
    virtual void close() = 0;
};

} // namespace kickwell::net
