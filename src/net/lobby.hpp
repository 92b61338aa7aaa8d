#pragma once

#include "match/setup.hpp"
#include "net/limits.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

// A room as everyone in it sees it. All of its text is safe to print.
namespace kickwell::net {

/// Never used twice in a room, and never 0.
using MemberId = int;

struct Member {
    MemberId id = 0;
    std::string name;
    int botLevel = 0; ///< 0 for a person. The host's program plays the bots.
    bool watches = false;
    bool isReady = false;
    bool isConnected = true;
    int ping = 0; ///< Milliseconds there and back.

    friend bool operator==(const Member&, const Member&) = default;
};

/// What the host chooses besides the rules and the mode.
struct RoomSettings {
    int rounds = 3; ///< The wins that take the match.
    Targeting targeting = Targeting::InTurn;
    Duration flight = usualFlight; ///< How long an attack travels; at most `longestFlight`.
    bool isLocked = false;

    friend bool operator==(const RoomSettings&, const RoomSettings&) = default;
};

struct Lobby {
    MemberId host = 0;
    std::vector<Member> members; ///< In the order in which they came.
    RoomSettings settings;
    int termsNumber = 0; ///< Counts the changes of rules or mode; 0 until there are any.
    int offerNumber = 0; ///< Counts the changes that clear every ready mark.
    bool isPlaying = false;

    [[nodiscard]] const Member* find(MemberId id) const;
    [[nodiscard]] int players() const; ///< Bots included.
    [[nodiscard]] int spectators() const;

    /// Whether there are rules, two players, and a ready mark from each but the host.
    [[nodiscard]] bool canStart() const;

    friend bool operator==(const Lobby&, const Lobby&) = default;
};

/// A place in a match.
struct Seat {
    MemberId member = 0;
    MemberId driver = 0; ///< Whose program plays it: the member's own, or for a bot the host's.
    std::string name;
    int botLevel = 0;
    Handling handling;
};

/// All that players can say. They travel by number, so add new ones at the end.
inline constexpr std::array<std::string_view, 8> phrases{"Hello!",    "Good luck!",  "Good game!",
                                                         "One more?", "One moment",  "Nice moves!",
                                                         "Thanks!",   "I have to go"};

/// A name as a room shows it: printable, trimmed and cut to length. It may be empty.
[[nodiscard]] std::string cleanName(std::string_view name);

/// Five bits for each character, in Crockford's alphabet: no I, L, O or U.
inline constexpr std::string_view codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// A code or fingerprint of that length as a person may have typed it, in its one spelling.
[[nodiscard]] std::optional<std::string> canonicalCode(std::string_view text,
                                                       std::size_t length = codeLength);

} // namespace kickwell::net
