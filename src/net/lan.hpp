#pragma once

#include "net/address.hpp"
#include "net/limits.hpp"

#include <memory>
#include <vector>

namespace kickwell::net {

/// A room that is open to the local network. Its text is safe to print.
struct LanRoom {
    Invitation invitation;
    std::string host; ///< The host's name.
    std::string rules;
    std::string mode;
    int players = 0;
    bool isPlaying = false;

    friend bool operator==(const LanRoom&, const LanRoom&) = default;
};

/// A query is as long as the longest answer, so a forged one gains an attacker nothing.
inline constexpr std::size_t lanQueryBytes = 1200;

[[nodiscard]] std::string lanQuery();
[[nodiscard]] bool isLanQuery(std::string_view bytes);
/// As many of the rooms as fit. Of the address, it gives the port and the fingerprint.
[[nodiscard]] std::string lanAnswer(const Address& server, std::vector<LanRoom> rooms);
/// The rooms at `host`, from which it came. There are none if it is malformed.
[[nodiscard]] std::vector<LanRoom> readLanAnswer(std::string_view bytes, const std::string& host);

/// Asks the local networks for their rooms, once a second while it is updated. It never waits.
class LanSearch {
public:
    /// `only` is the one IPv4 address to ask, in place of every network's broadcast address.
    explicit LanSearch(const std::string& only = {}, std::uint16_t port = usualLanPort);
    ~LanSearch();
    LanSearch(const LanSearch&) = delete;
    LanSearch& operator=(const LanSearch&) = delete;

    void update(Time now);

    /// Those heard of in the last few seconds, in the order in which they were found.
    [[nodiscard]] std::vector<LanRoom> rooms() const;

private:
    struct Core;
    std::unique_ptr<Core> core_;
};

} // namespace kickwell::net
