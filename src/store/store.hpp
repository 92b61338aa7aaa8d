#pragma once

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
/// a disk or a file: the game goes on, and `takeNotices` says what happened. Any thread may call
/// any method; `takeNotices`, `table` and `tables` never wait for the disk.
class Store {
public:
    /// Uses the platform's usual folders. Both constructors read the records.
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
    [[nodiscard]] std::vector<RecordTable> tables() const;

    /// Writes the replay and prunes old ones as the settings say. The game enters the records if it
    /// `counts`, is finished, has one player and a rank, and was neither resumed nor changed.
    SavedGame saveGame(const Recorder& recorder, bool counts);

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
