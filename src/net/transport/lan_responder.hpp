#pragma once

#include "net/allowance.hpp"
#include "net/lan.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>

#include <array>
#include <functional>

namespace kickwell::net {

/// Answers the queries that come from a subnet on which the server listens.
class LanResponder {
public:
    /// Throws `boost::system::system_error`.
    LanResponder(boost::asio::io_context& io, boost::asio::ip::address_v4 server,
                 std::uint16_t port, std::function<std::string()> answer);

    void close();

private:
    void listen();
    [[nodiscard]] bool isNeighbour() const;

    boost::asio::ip::address_v4 server_;
    std::function<std::string()> answer_;
    boost::asio::ip::udp::socket socket_;
    boost::asio::ip::udp::endpoint asker_;
    std::array<char, lanQueryBytes + 1> query_{};
    Allowance answers_ = Allowance::perSecond(50, 50);
};

} // namespace kickwell::net
