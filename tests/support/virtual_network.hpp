#pragma once

#include "engine/random.hpp"
#include "net/connection.hpp"
#include "net/server/server.hpp"

#include <deque>

namespace kickwell::test {

/// The way from one client to the server. A test may change it at any time.
struct Route {
    net::Duration delay{0};  ///< Each way.
    net::Duration jitter{0}; ///< Up to this much more.
    bool isStalled = false;  ///< Messages wait.
    bool isDeaf = false;     ///< The server's messages wait.
    bool isDown = false;     ///< Connections are cut, with all that is on them, and none is made.
    std::string address;
    /// These see each message as it is sent, and may change it.
    std::function<void(std::string&)> toServer;
    std::function<void(std::string&)> toClient;
};

/// A real server and its lines, without sockets and on a clock that the test moves.
class VirtualNetwork {
public:
    explicit VirtualNetwork(net::ServerOptions options = {})
        : server_(withDefaults(std::move(options)), now_) {}

    /// A route that has no address gets one of its own.
    [[nodiscard]] net::Dialer dialer(std::shared_ptr<Route> route = std::make_shared<Route>()) {
        if (route->address.empty()) route->address = "192.0.2." + std::to_string(++routes_);
        return [this, route = std::move(route)] {
            pipes_.push_back(std::make_shared<Pipe>(*this, route));
            return std::make_unique<End>(pipes_.back());
        };
    }

    /// Delivers what is due by `now`, and updates the server.
    void update(net::Time now) {
        now_ = now;
        for (const std::shared_ptr<Pipe>& pipe : pipes_) deliver(pipe);
        std::erase_if(pipes_, [](const auto& pipe) { return pipe->isCut || pipe->isClosed; });
        server_.update(now_);
    }

    [[nodiscard]] net::Time now() const { return now_; }
    [[nodiscard]] net::Server& server() { return server_; }
    [[nodiscard]] const std::string& log() const { return log_; }

private:
    struct Parcel {
        net::Time due;
        std::string bytes;
    };

    struct Pipe final : net::Link {
        Pipe(VirtualNetwork& owner, std::shared_ptr<Route> way)
            : network(&owner), route(std::move(way)) {}

        void put(std::deque<Parcel>& queue, std::string bytes) const {
            const net::Duration jitter{
                network->jitter_.below(static_cast<int>(route->jitter.count()) + 1)};
            queue.push_back({network->now_ + route->delay + jitter, std::move(bytes)});
        }
        [[nodiscard]] bool isDue(const std::deque<Parcel>& queue) const {
            return !route->isStalled && !queue.empty() && queue.front().due <= network->now_;
        }

        void send(std::string message) override {
            if (route->toClient) route->toClient(message);
            waitingBytes += message.size();
            put(down, std::move(message));
        }
        [[nodiscard]] std::size_t unsent() const override { return waitingBytes; }
        void close() override { isClosed = true; }

        VirtualNetwork* network;
        std::shared_ptr<Route> route;
        std::deque<Parcel> up;
        std::deque<Parcel> down;
        std::size_t waitingBytes = 0;
        bool isOpen = false;
        bool isCut = false;
        bool isClosed = false;
        bool isHungUp = false;
    };

    class End final : public net::Connection {
    public:
        explicit End(std::shared_ptr<Pipe> pipe) : pipe_(std::move(pipe)) {}
        End(const End&) = delete;
        End& operator=(const End&) = delete;
        ~End() override { pipe_->isHungUp = true; }

        void send(std::string message) override {
            if (pipe_->route->toServer) pipe_->route->toServer(message);
            pipe_->put(pipe_->up, std::move(message));
        }
        [[nodiscard]] std::optional<std::string> receive() override {
            if (pipe_->isCut || pipe_->route->isDeaf || !pipe_->isDue(pipe_->down))
                return std::nullopt;
            std::string bytes = std::move(pipe_->down.front().bytes);
            pipe_->down.pop_front();
            pipe_->waitingBytes -= bytes.size();
            return bytes;
        }
        [[nodiscard]] std::optional<net::Failure> failure() const override {
            if (!pipe_->isCut && !(pipe_->isClosed && pipe_->down.empty())) return std::nullopt;
            return net::Failure{pipe_->isOpen ? net::Failure::Kind::ConnectionLost
                                              : net::Failure::Kind::Unreachable};
        }

    private:
        std::shared_ptr<Pipe> pipe_;
    };

    net::ServerOptions withDefaults(net::ServerOptions options) {
        if (!options.random)
            options.random = [random = Random{7}]() mutable { return random.next(); };
        options.log = [this](const std::string& line) { log_ += line + '\n'; };
        return options;
    }

    void deliver(const std::shared_ptr<Pipe>& pipe) {
        if (!pipe->route->isDown) {
            if (!pipe->route->isStalled && !std::exchange(pipe->isOpen, true))
                server_.open(pipe, pipe->route->address, now_);
            for (; pipe->isDue(pipe->up); pipe->up.pop_front())
                server_.receive(*pipe, pipe->up.front().bytes, now_);
        }
        pipe->isCut = pipe->route->isDown || (pipe->isHungUp && pipe->up.empty());
        if (pipe->isCut) server_.lose(*pipe, now_);
    }

    net::Time now_;
    Random jitter_{11};
    int routes_ = 0;
    std::string log_;
    std::vector<std::shared_ptr<Pipe>> pipes_;
    net::Server server_;
};

} // namespace kickwell::test
