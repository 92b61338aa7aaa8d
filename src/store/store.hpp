#pragma once

#include "store/game_tag.hpp"
#include "store/records.hpp"
#include "store/replay_folder.hpp"
#include "store/settings.hpp"

#include <filesystem>
#include <memory>

namespace kickwell {

/// What came of saving a game: all that the results screen needs.
struct SavedGame {
    GameResult result;
    bool counted = false;     ///< It is in `table`.
    std::optional<int> place; ///< Among the bests, from 1.
    std::optional<GameResult> previousBest;
    RecordTable table;
    std::optional<std::filesystem::path> replay;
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

    /// For a game that is over, or given up. Writes its replay and prunes old ones. It enters the
    /// records if it has one player and a rank, is not excluded, was neither started from a
    /// position nor changed, and is finished or ranked by score.
    SavedGame saveGame(const Recorder& recorder, const GameTag& tag = {});

    /// Newest first.
    [[nodiscard]] std::vector<ListedReplay> listReplays();

    /// Nothing, and a notice, if the file is refused.
    [[nodiscard]] std::optional<Replay> openReplay(const std::filesystem::path& path);

    /// Where the replay of a result is, if it is still there.
    [[nodiscard]] std::optional<std::filesystem::path> replayPath(const GameResult& result) const;

    /// Keeps the position of a game in a `resume` mode, or forgets it if the game is finished.
    void keepPosition(const Recorder& recorder);

    /// For `GameSetup::start`: as much of the kept position as fits the rules as they are now.
    [[nodiscard]] std::optional<Position> keptPosition(const LoadedRuleset& rules,
                                                       const LoadedMode& mode);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace kickwell
