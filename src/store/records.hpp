#pragma once

#include "replay/recorder.hpp"

namespace kickwell {

inline constexpr std::size_t bestsKept = 10;
inline constexpr std::size_t historyKept = 100;
inline constexpr std::size_t splitsKept = 200;

/// One finished game of one player.
struct GameResult {
    Date date;
    bool won = false;
    std::chrono::microseconds time{0};
    std::int64_t score = 0;
    int lines = 0;
    int level = 0;
    int pieces = 0;
    int keys = 0;
    std::string replay; ///< A file's name, for `Store::replayPath`; empty if none was saved.

    friend bool operator==(const GameResult&, const GameResult&) = default;
};

/// The games played under one ruleset and mode, from one starting level.
struct RecordTable {
    std::string key;   ///< See `tableKey`.
    std::string rules; ///< The names for people, as they were in the latest game.
    std::string mode;
    Mode::Rank rank = Mode::Rank::Score;
    int startLevel = 0;
    bool endless = false;
    int played = 0;                  ///< Games, those that `history` has dropped included.
    std::vector<GameResult> bests;   ///< The best first. Ranked by time, only wins are here.
    std::vector<GameResult> history; ///< The latest games, oldest first.
    std::vector<Moment> splits;      ///< Of the best game.

    /// Enters a game. Returns its place among the bests, from 1, if it has one.
    std::optional<int> add(const GameResult& result, std::span<const Moment> timeline);

    /// The place that `add` would give.
    [[nodiscard]] std::optional<int> placeOf(const GameResult& result) const;

    friend bool operator==(const RecordTable&, const RecordTable&) = default;
};

/// Names the table of a game. Edits that do not change how it plays do not change the key.
[[nodiscard]] std::string tableKey(const LoadedRuleset& rules, const LoadedMode& mode,
                                   std::optional<int> level, bool endless);
[[nodiscard]] std::string tableKey(const Recorder& recorder);

/// The table of this game, with no games in it.
[[nodiscard]] RecordTable emptyTable(const Recorder& recorder);
[[nodiscard]] GameResult resultOf(const Recorder& recorder);

/// How much later than the best this game came as far as it has towards its goal; negative when it
/// is ahead. Nothing before the first step, without a best, or unless the mode is ranked by time.
[[nodiscard]] std::optional<std::chrono::microseconds> paceOf(const Recorder& recorder,
                                                              const RecordTable& table);

} // namespace kickwell
