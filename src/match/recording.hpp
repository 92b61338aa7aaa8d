#pragma once

#include "base/date.hpp"
#include "match/game_loader.hpp"
#include "match/lane.hpp"

#include <string>
#include <vector>

// A game as it is stored. `Recorder` makes one, and replay/ reads, writes and shows it.
namespace kickwell {

/// Where one player stood at the end.
struct PlayerSummary {
    std::string name; ///< May be empty.
    std::int64_t score = 0;
    int lines = 0;
    int level = 0;
    int pieces = 0;
    int keys = 0;
    int wins = 0;
    bool isBot = false;
    int botLevel = 0; ///< Of our own bot; otherwise, or if it is not known, 0.
    bool hasForfeited = false;
    int handicap = 0;

    friend bool operator==(const PlayerSummary&, const PlayerSummary&) = default;
};

/// What a list of replays shows. Read from a file, its text is safe to print.
struct ReplaySummary {
    Date date;
    std::string rules; ///< The names for people, such as "Guideline" and "Sprint".
    std::string mode;
    Outcome outcome = Outcome::Unfinished;
    std::chrono::microseconds time{0};
    std::vector<PlayerSummary> players; ///< One for each seat.

    friend bool operator==(const ReplaySummary&, const ReplaySummary&) = default;
};

// Each `tick` below is counted as a track counts it.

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

/// One player's track, and what came of it.
struct ReplaySeat : Track {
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
    bool isTakenOver = false; ///< It was played on from a moment of another replay.
    /// Otherwise, as in format 1, the tracks hold only inputs, and the referee supplies the rest.
    bool hasWholeTracks = true;
};

} // namespace kickwell
