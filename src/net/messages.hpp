#pragma once

#include "net/failure.hpp"
#include "net/lobby.hpp"
#include "net/step.hpp"
#include "net/wire.hpp"

// All that travels. Times are counted from the start of the server, or for a ping of the client.
namespace kickwell::net {

inline constexpr std::size_t tokenLength = 26;
inline constexpr std::size_t maxSegmentSteps = 512;

/// A part of the text of a room's terms.
struct TermsPiece {
    int number = 0; ///< From a server, the `Lobby::termsNumber`.
    bool isFirst = false;
    bool isLast = false;
    std::string bytes;
};

/// Of a text, the piece that starts at `offset`, which is moved on.
[[nodiscard]] TermsPiece nextPiece(std::string_view text, std::size_t& offset, int number = 0);
/// Adds a piece to a text, and returns whether that is whole. Throws `ProtocolError`.
[[nodiscard]] bool addPiece(std::string& text, const TermsPiece& piece);

/// How much a member has been sent.
struct Bookmark {
    int terms = 0;
    int match = 0;
    std::size_t feed = 0;
};

// From a client.

struct Hello {
    Versions versions = Versions::ours(); ///< If they are not ours, nothing else is read.
    std::string name;
    std::string code; ///< With none, a room is made.
    bool watches = false;
    std::string token; ///< To resume, with the bookmark.
    Bookmark bookmark;
};

struct Ping {
    Duration sent{0};
    Duration heard{0}; ///< The server's time in the latest `Pong`, which shows that it reads.
    int milliseconds = 0;
};

/// A member's own choices, whole each time, so that sending it again does no harm.
struct Stance {
    bool watches = false;
    std::optional<int> readyFor; ///< A `Lobby::offerNumber`.
    Handling handling;
};

struct Say {
    int phrase = 0;
};
struct Leave {};
struct AddBot {
    int level = 1;
    std::string name;
    Handling handling;
};
struct Remove {
    MemberId member = 0;
};
struct Start {};

/// The ticks of a lane after `from` and up to `to`.
struct Segment {
    int seat = 0;
    Ticks from = 0;
    Ticks to = 0;
    std::vector<Step> steps;
    std::uint32_t hash = 0; ///< Of the lane at `to`.
};

struct Tracks {
    int match = 0;
    int round = 1;
    std::uint8_t givingUp = 0; ///< A bit for each seat.
    std::vector<Segment> segments;
};

using ClientMessage = std::variant<Hello, Ping, Stance, Say, Leave, TermsPiece, RoomSettings,
                                   AddBot, Remove, Start, Tracks>;

// From a server.

/// Its form never changes, so that every version can read it. Only `RulesRefused` is not the end.
struct Refusal {
    Failure::Kind kind = Failure::Kind::BadMessage;
    Versions versions = Versions::ours();
};

struct Welcome {
    std::string code;
    MemberId member = 0;
    std::string token;
};

struct Pong {
    Duration sent{0}; ///< The ping's.
    Duration now{0};
};

struct Said {
    MemberId member = 0;
    int phrase = 0;
};

struct MatchStart {
    int number = 0; ///< Counts the room's matches.
    std::uint64_t seed = 0;
    RoomSettings settings;
    std::vector<Seat> seats;
};

/// The next bytes of the match's feed: see feed.hpp.
struct FeedPiece {
    std::string bytes;
    /// Only when there are no more: how far each lane has been checked, and the time.
    std::vector<Ticks> confirmed;
    Duration now{0};
};

using ServerMessage =
    std::variant<Refusal, Welcome, Pong, Lobby, Said, TermsPiece, MatchStart, FeedPiece>;

[[nodiscard]] std::string toServer(ClientMessage message);
[[nodiscard]] std::string toClient(ServerMessage message);

/// These throw `ProtocolError`. Every name in the result is safe to print.
[[nodiscard]] ClientMessage readClientMessage(std::string_view bytes);
[[nodiscard]] ServerMessage readServerMessage(std::string_view bytes);

/// The setup of a match, but for its rules and mode.
[[nodiscard]] GameSetup setupOf(const MatchStart& start, const Clock& clock);

} // namespace kickwell::net
