#include "net/address.hpp"

#include "base/text.hpp"
#include "net/lobby.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace kickwell::net {
namespace {

constexpr std::uint16_t httpPort = 80;
constexpr std::uint16_t httpsPort = 443;

Failure badInvitation(std::string detail) {
    return {.kind = Failure::Kind::BadInvitation, .detail = std::move(detail)};
}

bool consistsOf(std::string_view text, std::string_view marks) {
    return std::ranges::all_of(lowerCase(text), [marks](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
               marks.find(letter) != std::string_view::npos;
    });
}

bool takePrefix(std::string_view& text, std::string_view prefix) {
    if (lowerCase(text.substr(0, prefix.size())) != prefix) return false;
    text.remove_prefix(prefix.size());
    return true;
}

std::optional<Failure> readHostAndPort(std::string_view text, Address& address) {
    const bool hasBrackets = takePrefix(text, "[");
    const std::size_t end = text.find(hasBrackets ? ']' : ':');
    address.host = lowerCase(text.substr(0, end));
    if (address.host.empty() || !consistsOf(address.host, hasBrackets ? ":." : ".-_") ||
        (hasBrackets && end == std::string_view::npos))
        return badInvitation("it names no host");
    text.remove_prefix(std::min(text.size(), hasBrackets ? end + 1 : end));
    if (text.empty()) return std::nullopt;
    const char* const last = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data() + 1, last, address.port);
    if (text.front() != ':' || error != std::errc() || stop != last)
        return badInvitation("its port is not a number up to 65535");
    return std::nullopt;
}

} // namespace

bool isLoopback(std::string_view host) {
    const bool isNumber = host.find_first_not_of("0123456789.") == std::string_view::npos;
    return host == "localhost" || host == "::1" || (isNumber && host.starts_with("127."));
}

std::string Address::hostAndPort() const {
    return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port)
                                               : fmt::format("[{}]:{}", host, port);
}

std::string Address::text() const {
    std::string place = hostAndPort();
    if (isEncrypted && fingerprint.empty() && port == httpsPort) place.erase(place.rfind(':'));
    return fmt::format("{}://{}{}{}{}", isEncrypted ? "wss" : "ws", fingerprint,
                       fingerprint.empty() ? "" : "@", place, path);
}

std::string Invitation::text() const { return fmt::format("{}/{}", address.text(), code); }

std::variant<Address, Failure> parseAddress(std::string_view text) {
    text = trimmed(text);
    if (text.size() > longestAddress) return badInvitation("it is too long");
    Address address;
    const bool saysPlain = takePrefix(text, "ws://");
    const bool saysEncrypted = !saysPlain && takePrefix(text, "wss://");
    if (text.find("://") != std::string_view::npos)
        return badInvitation("it does not start with wss://");
    if (saysPlain || saysEncrypted) address.port = saysPlain ? httpPort : httpsPort;

    while (text.ends_with('/')) text.remove_suffix(1);
    const std::size_t slash = std::min(text.find('/'), text.size());
    address.path = text.substr(slash);
    if (!consistsOf(address.path, "/.-_~")) return badInvitation("it has stray characters");
    text = text.substr(0, slash);

    if (const std::size_t at = text.find('@'); at != std::string_view::npos) {
        const auto fingerprint = canonicalCode(text.substr(0, at), fingerprintLength);
        if (!fingerprint || saysPlain) return badInvitation("its fingerprint is damaged");
        address.fingerprint = *fingerprint;
        address.port = usualPort;
        text.remove_prefix(at + 1);
    }
    if (auto failure = readHostAndPort(text, address)) return *std::move(failure);
    if (saysPlain && !isLoopback(address.host)) return Failure{Failure::Kind::NotEncrypted};
    address.isEncrypted =
        saysEncrypted || !address.fingerprint.empty() || !isLoopback(address.host);
    return address;
}

std::variant<Address, Failure> forwardedFrom(std::string_view place, Address server) {
    if (place.size() > longestAddress / 2) return badInvitation("it is too long");
    if (auto failure = readHostAndPort(trimmed(place), server)) return *std::move(failure);
    return server;
}

std::variant<Invitation, Failure> parseInvitation(std::string_view text) {
    text = trimmed(text);
    while (text.ends_with('/')) text.remove_suffix(1);
    if (canonicalCode(text))
        return badInvitation("a room's code alone does not say where the room is");
    const std::size_t slash = text.rfind('/');
    const auto code =
        slash == std::string_view::npos ? std::nullopt : canonicalCode(text.substr(slash + 1));
    if (!code) return badInvitation("it does not end with a room's code");
    auto address = parseAddress(text.substr(0, slash));
    if (auto* failure = std::get_if<Failure>(&address)) return std::move(*failure);
    return Invitation{std::get<Address>(std::move(address)), *code};
}

} // namespace kickwell::net
