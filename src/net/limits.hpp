#pragma once

#include <chrono>
#include <cstddef>

// What each end holds the other to. docs/online.md and docs/server.md list these.
namespace kickwell::net {

using Time = std::chrono::steady_clock::time_point;
using Duration = std::chrono::microseconds;

/// Raised whenever a message changes.
inline constexpr int protocolVersion = 2;

inline constexpr int maxSpectators = 32;
inline constexpr int maxRoundsToWin = 99;
inline constexpr std::size_t codeLength = 8;
inline constexpr std::size_t maxNameCharacters = 24;
inline constexpr std::size_t maxNameBytes = 72;

inline constexpr int usualMaxRooms = 100;
inline constexpr int usualMaxFromAddress = 16;
inline constexpr int maxWrongCodesPerMinute = 10;

inline constexpr std::size_t maxMessageBytes = 4096;
/// Rules and a match's feed travel in pieces of this size.
inline constexpr std::size_t maxPieceBytes = 4000;
inline constexpr std::size_t maxTermsBytes = std::size_t{1} << 20U;
inline constexpr std::size_t maxFeedBytes = std::size_t{4} << 20U;
inline constexpr std::size_t maxUnsentBytes = std::size_t{256} << 10U;
inline constexpr int maxMessagesPerSecond = 100;
/// A stalled network hands over the messages of several seconds at once.
inline constexpr int messageBurst = 5 * maxMessagesPerSecond;
inline constexpr int maxInputsPerSecond = 200;
inline constexpr int longestPing = 9999; ///< In milliseconds.

inline constexpr std::chrono::seconds timeToGreet{5};
/// The server hangs up on a client that says nothing, or reads nothing, for this long.
inline constexpr std::chrono::seconds longestSilence{10};
/// A member whose connection is lost keeps their place for this long.
inline constexpr std::chrono::seconds timeToReturn{30};
/// Someone whom the host has removed is kept out for this long.
inline constexpr std::chrono::minutes timeBarred{10};

inline constexpr std::chrono::milliseconds trackInterval{33};
inline constexpr std::chrono::milliseconds usualFlight{333};
inline constexpr std::chrono::milliseconds longestFlight{1000};
/// A client plays at most this far past the newest time that it has heard.
inline constexpr std::chrono::seconds blindPlay{1};
/// How far a track may run ahead of the server's clock.
inline constexpr std::chrono::milliseconds longestLead{250};
/// How long, in one round, a track may be more than `blindPlay` behind it.
inline constexpr std::chrono::seconds stallAllowance{20};
inline constexpr std::chrono::minutes longestRound{30};
inline constexpr std::chrono::hours longestMatch{3};
/// Players who have walked away are dealt the same pieces, and would draw for ever.
inline constexpr int mostDrawsInARow = 3;
inline constexpr std::chrono::seconds countdownTime{3};

} // namespace kickwell::net
