#pragma once

#include "base/date.hpp"
#include "match/game.hpp"
#include "rules/ruleset_loader.hpp"

#include <filesystem>
#include <string>
#include <vector>

// A game as it is stored. `Recorder` makes one and `Playback` shows it; docs/formats.md has the
// file.
namespace kickwell {

/// Over 27 hours at the default clock, and a few seconds to verify.
inline constexpr Ticks maxReplayTicks = 100'000'000;
inline constexpr std::size_t maxReplayBytes = std::size_t{16} << 20U;

enum class Outcome : std::uint8_t { Unfinished, Won, Lost };
inline constexpr std::array<std::string_view, 3> outcomeNames{"unfinished", "won", "lost"};

/// Where one player stood at the end.
struct PlayerSummary {
    std::string name; ///< May be empty.
    std::int64_t score = 0;
    int lines = 0;
    int level = 0;
    int pieces = 0;
    int keys = 0;
    int wins = 0;

    friend bool operator==(const PlayerSummary&, const PlayerSummary&) = default;
};

/// What a list of replays shows. Read from a file, its text is safe to print.
struct ReplaySummary {
    Date date;
    std::string rules; ///< The names for people, such as "Guideline" and "Sprint".
    std::string mode;
    Outcome outcome = Outcome::Unfinished;
    std::chrono::microseconds time{0};
    std::vector<PlayerSummary> players; ///< One or two.

    friend bool operator==(const ReplaySummary&, const ReplaySummary&) = default;
};

// Each `tick` below is the value of `Game::ticks` just after the tick in question, so from 1.

struct TimedInput {
    Ticks tick = 0;
    Input input;

    friend bool operator==(const TimedInput&, const TimedInput&) = default;
};

/// One lock, and the totals after its tick.
struct StoredLock {
    Ticks tick = 0;
    Piece piece;
    Spin spin = Spin::None;
    std::int64_t score = 0;
    int level = 0;

    friend bool operator==(const StoredLock&, const StoredLock&) = default;
};

/// A change to the stack that no lock explains: garbage, a new round, or at tick 0 the first stack.
struct StackChange {
    Ticks tick = 0;
    bool emptied = false;            ///< The old stack went first.
    std::vector<Bitboard::Row> rows; ///< That rose from below, top row first.

    friend bool operator==(const StackChange&, const StackChange&) = default;
};

/// What one player pressed, and what came of it.
struct ReplaySeat {
    std::vector<TimedInput> inputs;
    std::vector<StoredLock> locks;
    std::vector<StackChange> stackChanges;

    friend bool operator==(const ReplaySeat&, const ReplaySeat&) = default;
};

struct Replay {
    ReplaySummary summary;
    LoadedRuleset rules;
    LoadedMode mode;
    GameSetup setup;
    std::vector<ReplaySeat> seats;
    Ticks length = 0;
    int revision = engineRevision; ///< Of the engine that recorded it.
    std::string finalHash;
};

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

[[nodiscard]] Verification verify(const Replay& replay);

} // namespace kickwell
