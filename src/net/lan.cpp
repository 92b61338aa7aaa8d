#include "net/lan.hpp"

#include "net/lobby.hpp"
#include "net/wire.hpp"

#include <limits>

namespace kickwell::net {
namespace {

constexpr std::string_view queryMark = "Kickwell rooms?";
constexpr std::string_view answerMark = "Kickwell rooms:";
constexpr std::size_t mostRoomsInAnswer = 4;

void describeAnswer(auto& wire, Address& server, std::vector<LanRoom>& rooms) {
    wire.number(server.port, 0, std::numeric_limits<std::uint16_t>::max());
    wire.text(server.fingerprint, fingerprintLength);
    wire.list(rooms, mostRoomsInAnswer, [&wire](LanRoom& room) {
        wire.text(room.invitation.code, codeLength);
        wire.name(room.host);
        wire.name(room.rules);
        wire.name(room.mode);
        wire.number(room.players, 0, maxSeats);
        wire.flag(room.isPlaying);
    });
}

} // namespace

std::string lanQuery() {
    std::string query(queryMark);
    query.resize(lanQueryBytes);
    return query;
}

bool isLanQuery(std::string_view bytes) {
    return bytes.size() == lanQueryBytes && bytes.starts_with(queryMark);
}

std::string lanAnswer(const Address& server, std::vector<LanRoom> rooms) {
    static_assert(64 + mostRoomsInAnswer * (16 + 3 * (maxNameBytes + 1)) <= lanQueryBytes);
    rooms.resize(std::min(rooms.size(), mostRoomsInAnswer));
    Writer writer;
    Address address = server;
    describeAnswer(writer, address, rooms);
    return std::string(answerMark) + writer.take();
}

std::vector<LanRoom> readLanAnswer(std::string_view bytes, const std::string& host) {
    if (!bytes.starts_with(answerMark)) return {};
    Reader reader(bytes.substr(answerMark.size()));
    Address server{.host = host};
    std::vector<LanRoom> rooms;
    try {
        describeAnswer(reader, server, rooms);
    } catch (const ProtocolError&) {
        return {};
    }
    server.isEncrypted = !server.fingerprint.empty() || !isLoopback(host);
    if (server.isEncrypted &&
        canonicalCode(server.fingerprint, fingerprintLength) != server.fingerprint)
        return {};
    std::erase_if(rooms, [](const LanRoom& room) {
        return canonicalCode(room.invitation.code) != room.invitation.code;
    });
    for (LanRoom& room : rooms) room.invitation.address = server;
    return rooms;
}

} // namespace kickwell::net
