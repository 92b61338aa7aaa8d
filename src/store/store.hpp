#pragma once

#include "store/game_tag.hpp"
#include "store/left_games.hpp"
#include "store/match_records.hpp"
#include "store/progress.hpp"
#include "store/records.hpp"
#include "store/replay_folder.hpp"
#include "store/settings.hpp"

#include <filesystem>
#include <memory>

namespace kickwell {

/// An unfinished game of fewer pieces has no replay, and no place in the records.
inline constexpr int leastPiecesKept = 10;
inline constexpr std::size_t abandonedRacesKept = 20;

/// Of the seat that has placed the most since the recording began.
[[nodiscard]] int piecesRecorded(const Recorder& recorder);

struct ContinuedGame {
    Recorder recorder;
    GameTag tag;
};

/// What came of saving a game: all that the results screen needs.
struct SavedGame {
    GameResult result;
    bool counted = false;     ///< It is in `table`.
    std::optional<int> place; ///< Among the bests, from 1.
    std::optional<GameResult> previousBest;
    RecordTable table;
    std::optional<std::filesystem::path> replay;
    std::optional<MatchScore> matchScore; ///< The record against its bot, if it counted there.
};

/// The player's settings, records, replays and unfinished games. No method throws for trouble with
/// a disk or a file: the game goes on, `takeNotices` says what happened, and a save that
/// failed is tried again. Any thread may call any method; `takeNotices` and `tablesIfRead` never
/// wait for the disk.
class Store {
public:
    /// Uses the platform's usual folders. The records are read in the background.
    Store();
    Store(const std::filesystem::path& configFolder, const std::filesystem::path& dataFolder);
    ~Store();
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    /// Sentences for the player that have come up since the last call. They are safe to print.
    [[nodiscard]] std::vector<std::string> takeNotices();

    [[nodiscard]] Settings loadSettings();

    /// Writes what has changed since the last load or save, and leaves the rest of the file alone.
    void saveSettings(const Settings& settings);

    /// The table with this `tableKey`; an empty one if no such game has been played.
    [[nodiscard]] RecordTable table(const std::string& key) const;
    [[nodiscard]] RecordTables tables() const;
    /// Null for the first moments, while the records are being read.
    [[nodiscard]] std::shared_ptr<const RecordTables> tablesIfRead() const;

    /// The player's matches against our bot in this mode and under these rules. It reads the disk.
    [[nodiscard]] MatchRecords matchRecords(const LoadedRuleset& rules,
                                            const LoadedMode& mode) const;
    /// The same, summed over all modes and rules.
    [[nodiscard]] MatchRecords matchRecords() const;

    /// What the player has solved, and the days of the daily game. It reads the disk.
    [[nodiscard]] Achievements achievements() const;
    void achieve(const std::string& list, const std::string& item);

    /// For a game that is over, or given up. Writes its replay and prunes old ones. It enters the
    /// records if one person played it from the start, under one set of ranked rules and with no
    /// chosen seed but the daily game's, and if it is finished or ranked by score.
    SavedGame saveGame(const Recorder& recorder, const GameTag& tag = {});

    /// For a game that goes on: after a crash it is found as if it had been left now.
    void keepGame(const Recorder& recorder, const GameTag& tag);

    /// As `saveGame`, but the game can be continued.
    void leaveGame(const Recorder& recorder, const GameTag& tag);

    /// The games that can be continued, the latest first.
    [[nodiscard]] std::vector<LeftGame> leftGames();

    /// Makes the Zen games of release 1.0 such games. One that its files no longer fit in whole
    /// is left as it is, for `resumeGame`.
    void adoptReleasedGames(const GameLoader& loader);

    /// Enters the scores of the games that a crash cut off.
    void countCutOffGames();

    /// Nothing if it is gone, or being played. No other copy gets it while its tag lives.
    /// Only a game of a `resume` mode takes on the `handling`.
    [[nodiscard]] std::optional<ContinuedGame> continueGame(const std::string& id,
                                                            const Handling& handling);

    /// The latest game of a `resume` mode and a ruleset, under their files as they are now.
    /// `setup` is that of a new one.
    [[nodiscard]] std::optional<ContinuedGame>
    resumeGame(GameSetup setup, const LoadedRuleset& rules, const LoadedMode& mode);

    /// It is no longer offered. Its replay and its place in the records stay.
    void discardGame(const std::string& id);

    /// Newest first.
    [[nodiscard]] std::vector<ListedReplay> listReplays();

    /// These two take a listed replay, and return why they could not, or else nothing. The records
    /// keep their entries, and a replay with a title is never pruned.
    [[nodiscard]] std::string renameReplay(const ListedReplay& replay, std::string_view title);
    [[nodiscard]] std::string deleteReplay(const ListedReplay& replay);

    /// Nothing, and a notice, if the file is refused.
    [[nodiscard]] std::optional<Replay> openReplay(const std::filesystem::path& path);

    /// Where the replay of a result is, if it is still there.
    [[nodiscard]] std::optional<std::filesystem::path> replayPath(const GameResult& result) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace kickwell
