#pragma once

#include "net/allowance.hpp"
#include "net/client/server_clock.hpp"
#include "net/connection.hpp"

namespace kickwell::net {

/// A client's line to its server, kept up: it pings, and dials again when it is cut or silent.
/// Times are the client's.
class Line {
public:
    explicit Line(Dialer dial) : dial_(std::move(dial)) {}

    /// Returns true if it has just dialled, and the server awaits a greeting.
    [[nodiscard]] bool keepUp(Duration now);
    /// Throws `ProtocolError`. A refusal that ends the line becomes its `failure`.
    [[nodiscard]] std::optional<ServerMessage> receive(Duration now);
    /// Dropped unless the line is up.
    void send(ClientMessage message);
    void greet(Hello hello) { connection_->send(toServer(std::move(hello))); }
    void close(Failure failure);

    /// Whether the server has welcomed the present connection.
    [[nodiscard]] bool isUp() const { return isUp_; }
    [[nodiscard]] bool hasBeenUp() const { return hasBeenUp_; }
    /// Why it is down for good.
    [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }
    [[nodiscard]] ServerClock& clock() { return clock_; }

private:
    void lose(Failure failure, Duration now);

    Dialer dial_;
    std::unique_ptr<Connection> connection_;
    bool isUp_ = false;
    bool hasBeenUp_ = false;
    std::optional<Failure> failure_;
    Duration dialledAt_{0};
    Duration nextDial_{0};
    Duration heardAt_{0};
    Duration nextPing_{0};
    Duration serverTime_{0};
    ServerClock clock_;
    Allowance messages_ = Allowance::perSecond(maxMessagesPerSecond, 3 * messageBurst);
};

} // namespace kickwell::net
