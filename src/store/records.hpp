#pragma once

#include "replay/replay.hpp"

#include <map>

namespace kickwell {

inline constexpr std::size_t bestsKept = 10;
inline constexpr std::size_t historyKept = 100;
inline constexpr std::size_t splitsKept = 200;

/// One game of one player.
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
    bool paused = false;
    bool unfinished = false;
    std::vector<std::int64_t>
        ranked;        ///< The values of its table's `ranking`, times in milliseconds.
    std::string grade; ///< Empty for none.
    int medal = 0;     ///< See match/medals.hpp.

    friend bool operator==(const GameResult&, const GameResult&) = default;
};

/// The sum of some games.
struct PlayTotals {
    static constexpr std::int64_t most = 1'000'000'000'000; ///< Each figure stops here.

    std::int64_t games = 0;
    std::int64_t milliseconds = 0;
    std::int64_t pieces = 0;
    std::int64_t lines = 0;
    std::int64_t keys = 0;

    void add(const GameResult& game);
    void add(const PlayTotals& other);

    friend bool operator==(const PlayTotals&, const PlayTotals&) = default;
};

/// The games played under one ruleset and mode, from one starting level.
struct RecordTable {
    std::string key;   ///< See `tableKey`.
    std::string rules; ///< The names for people, as they were in the latest game.
    std::string mode;
    Mode::Rank rank = Mode::Rank::Score;
    std::vector<RankKey> ranking; ///< If it is ranked by counters.
    int startLevel = 0;
    bool endless = false;
    int played = 0; ///< Games, those that `history` has dropped included.
    std::vector<GameResult>
        bests; ///< The best first. Ranked by time or by the least, only wins are here.
    std::vector<GameResult> history; ///< The latest games, oldest first.
    std::vector<Moment> splits;      ///< Of the best game.
    int medal = 0;                   ///< The best that a game earned when it was played.
    PlayTotals earlier;              ///< The games that `history` has dropped.

    /// Enters a game. Returns its place among the bests, from 1, if it has one.
    std::optional<int> add(const GameResult& result, std::span<const Moment> timeline);

    /// The place that `add` would give. A game that achieved nothing has none.
    [[nodiscard]] std::optional<int> placeOf(const GameResult& result) const;

    /// Takes out what this game was entered with when it was left.
    void withdraw(const GameResult& result);

    /// Takes in the games of another table.
    void merge(const RecordTable& other);

    friend bool operator==(const RecordTable&, const RecordTable&) = default;
};

using RecordTables = std::map<std::string, RecordTable>;

/// Which table a game belongs in.
struct TableChoice {
    RecordTable heading; ///< With no games in it.
    /// The key that its rules would have by their values alone. It differs from the heading's if
    /// they were corrected, and a table under it is then merged in.
    std::string plainKey;
};

[[nodiscard]] TableChoice tableChoice(const LoadedRuleset& rules, const LoadedMode& mode,
                                      std::optional<int> level, bool endless);
[[nodiscard]] TableChoice tableChoice(const Recorder& recorder);
/// Daily games have a table of their own for each mode.
[[nodiscard]] TableChoice dailyTableChoice(const LoadedRuleset& rules, const LoadedMode& mode);

/// Names the table of a game. Edits that do not change how it plays do not change the key.
[[nodiscard]] std::string tableKey(const LoadedRuleset& rules, const LoadedMode& mode,
                                   std::optional<int> level, bool endless);

/// The chosen table, which may have no games in it.
[[nodiscard]] RecordTable tableIn(const RecordTables& tables, const TableChoice& choice);

/// Whether the table's games were played in this mode, under whatever rules.
[[nodiscard]] bool isTableOf(const RecordTable& table, const LoadedMode& mode);

/// The medal of one of a table's games, even if it was played before the mode had medals.
[[nodiscard]] int medalOf(const GameResult& result, const RecordTable& table, const Mode& mode,
                          const Ruleset& rules);

/// The best medal of a table's games, those that were played before the mode had medals included.
[[nodiscard]] int medalIn(const RecordTable& table, const Mode& mode, const Ruleset& rules);

struct RecordEntry {
    TableChoice table;
    GameResult result;
    std::vector<Moment> timeline;
    bool wasCounted = false; ///< When it was left, and so it is not one more game played.
};

/// A game that is there already, unfinished, is replaced.
void enterIn(RecordTables& tables, const RecordEntry& entry);

[[nodiscard]] GameResult resultOf(const Recorder& recorder);

/// How much later than the best this game came as far as it has towards its goal; negative when it
/// is ahead. Nothing before the first step, without a best, or unless the mode is ranked by time.
[[nodiscard]] std::optional<std::chrono::microseconds> paceOf(const Recorder& recorder,
                                                              const RecordTable& table);

} // namespace kickwell
