#pragma once

#include "base/cancel.hpp"
#include "match/recorder.hpp"

#include <filesystem>
#include <string>

// A replay's file, which docs/replay-format.md describes.
namespace kickwell {

inline constexpr int replayFormat = 2;

/// Over 27 hours at the default clock, and a few seconds to verify for each seat.
inline constexpr Ticks maxReplayTicks = 100'000'000;
inline constexpr std::size_t maxReplayBytes = std::size_t{16} << 20U;

[[nodiscard]] std::string toText(const Replay& replay);

/// These throw `json::Error` for a file that is altered, cut short, too new or beyond the limits.
[[nodiscard]] Replay replayFrom(const json::Value& document);
[[nodiscard]] Replay parseReplay(std::string_view bytes, const std::string& name);
[[nodiscard]] Replay readReplay(const std::filesystem::path& path);

/// The summary of a parsed file, with nothing else checked. Throws `json::Error`.
[[nodiscard]] ReplaySummary summaryFrom(const json::Value& document);

/// The summary, from the first line alone of a file as `toText` lays it out; otherwise nothing.
[[nodiscard]] std::optional<ReplaySummary> peekSummary(const std::filesystem::path& path);

/// The outcome of playing a replay's inputs again.
struct Verification {
    /// The tick by which the game had left the stored one; nothing if it is the same to the end.
    std::optional<Ticks> divergesAt;

    [[nodiscard]] bool passed() const { return !divergesAt; }
};

[[nodiscard]] Verification verify(const Replay& replay, CancelToken cancel = {});

/// The game exactly as the replay left it, date and all, to be played on. There is none unless the
/// replay verifies.
[[nodiscard]] std::optional<Recorder> restore(const Replay& replay);

} // namespace kickwell
