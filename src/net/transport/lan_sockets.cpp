#include "net/transport/lan_responder.hpp"
#include "os/networks.hpp"

#include <algorithm>
#include <optional>

namespace kickwell::net {
namespace {

using Udp = boost::asio::ip::udp;
using Ip4 = boost::asio::ip::address_v4;

constexpr std::chrono::seconds queryInterval{1};
constexpr std::chrono::milliseconds roomMemory{3500};
constexpr std::size_t mostRoomsFound = 64;

} // namespace

LanResponder::LanResponder(boost::asio::io_context& io, Ip4 server, std::uint16_t port,
                           std::function<std::string()> answer)
    : server_(std::move(server)), answer_(std::move(answer)), socket_(io, Udp::v4()) {
    // Each server on a computer then hears every broadcast.
    socket_.set_option(Udp::socket::reuse_address(true));
    socket_.bind({server_.is_loopback() ? server_ : Ip4::any(), port});
    socket_.non_blocking(true);
    listen();
}

void LanResponder::close() {
    boost::system::error_code ignored;
    std::ignore = socket_.close(ignored);
}

bool LanResponder::isNeighbour() const {
    const std::uint32_t asker = asker_.address().to_v4().to_uint();
    return std::ranges::any_of(os::localNetworks(), [&](const os::Network& network) {
        return network.contains(asker) &&
               (server_.is_unspecified() || network.contains(server_.to_uint()));
    });
}

void LanResponder::listen() {
    socket_.async_receive_from(
        boost::asio::buffer(query_), asker_,
        [this](boost::system::error_code error, std::size_t size) {
            if (!socket_.is_open()) return;
            const auto now = std::chrono::duration_cast<Duration>(
                std::chrono::steady_clock::now().time_since_epoch());
            if (!error && isLanQuery({query_.data(), size}) && answers_.take(now) && isNeighbour())
                socket_.send_to(boost::asio::buffer(answer_()), asker_, 0, error);
            listen();
        });
}

struct LanSearch::Core {
    struct Found {
        LanRoom room;
        Time heardAt;
    };

    void ask();
    void note(const LanRoom& room, Time now);

    boost::asio::io_context io;
    Udp::socket socket{io};
    std::optional<Ip4> only;
    std::uint16_t port = 0;
    std::optional<Time> askedAt;
    std::vector<Found> found;
};

void LanSearch::Core::ask() {
    boost::system::error_code error;
    if (!socket.is_open()) {
        std::ignore = socket.open(Udp::v4(), error);
        std::ignore = socket.set_option(Udp::socket::broadcast(true), error);
        if (only && only->is_loopback()) std::ignore = socket.bind({Ip4::loopback(), 0}, error);
        if (socket.non_blocking(true, error)) std::ignore = socket.close(error);
    }
    std::vector<Ip4> targets;
    if (only) targets.push_back(*only);
    for (const os::Network& network : only ? std::vector<os::Network>{} : os::localNetworks())
        if (!Ip4{network.address}.is_loopback()) targets.emplace_back(network.broadcast());
    // A broadcast reaches this computer too, and gets an address that others can use.
    if (targets.empty()) targets.push_back(Ip4::loopback());
    for (const Ip4& target : targets)
        socket.send_to(boost::asio::buffer(lanQuery()), {target, port}, 0, error);
}

void LanSearch::Core::note(const LanRoom& room, Time now) {
    // A host on two networks answers on both.
    const auto known = std::ranges::find_if(found, [&room](const Found& each) {
        const Invitation& invitation = each.room.invitation;
        return invitation.code == room.invitation.code &&
               invitation.address.fingerprint == room.invitation.address.fingerprint;
    });
    if (known == found.end() && found.size() < mostRoomsFound)
        found.push_back({room, now});
    else if (known != found.end() && known->room.invitation == room.invitation)
        *known = {room, now};
}

LanSearch::LanSearch(const std::string& only, std::uint16_t port)
    : core_(std::make_unique<Core>()) {
    if (!only.empty()) core_->only = boost::asio::ip::make_address_v4(only);
    core_->port = port;
}

LanSearch::~LanSearch() = default;

void LanSearch::update(Time now) {
    if (!core_->askedAt || now - *core_->askedAt >= queryInterval) {
        core_->askedAt = now;
        core_->ask();
    }
    std::array<char, lanQueryBytes> answer{};
    for (std::size_t count = 0; count < mostRoomsFound; ++count) {
        Udp::endpoint from;
        boost::system::error_code error;
        const std::size_t size =
            core_->socket.receive_from(boost::asio::buffer(answer), from, 0, error);
        if (error) break;
        for (const LanRoom& room : readLanAnswer({answer.data(), size}, from.address().to_string()))
            core_->note(room, now);
    }
    std::erase_if(core_->found,
                  [now](const auto& each) { return now - each.heardAt > roomMemory; });
}

std::vector<LanRoom> LanSearch::rooms() const {
    std::vector<LanRoom> rooms;
    rooms.reserve(core_->found.size());
    for (const Core::Found& each : core_->found) rooms.push_back(each.room);
    return rooms;
}

} // namespace kickwell::net
