#pragma once

#include "replay/replay.hpp"
#include "store/replay_names.hpp"
#include "store/stored_file.hpp"

#include <set>

namespace kickwell {

struct ListedReplay {
    std::filesystem::path path;
    ReplaySummary summary;
    bool isBest = false; ///< It heads its table.
    std::string title;   ///< Empty unless the player has named it. It is safe to print.
};

/// The folder "replays" of the player's data.
class ReplayFolder {
public:
    explicit ReplayFolder(const StoreFolder& data) : data_(&data) {}

    /// Writes a game's replay in place of any that it had. Throws `os::FileError`.
    void save(const std::string& name, std::string_view text) const;

    /// The replay that a game has, whatever its mark.
    [[nodiscard]] std::optional<std::filesystem::path> findGame(const std::string& id) const;

    /// The ids of the races that were not finished, the latest first.
    [[nodiscard]] std::vector<std::string> abandonedRaces() const;
    void removeAbandonedRace(const std::string& id) const;

    /// Nothing unless `name` is just the name of a file that is in the folder.
    [[nodiscard]] std::optional<std::filesystem::path> find(const std::string& name) const;

    /// The same, also if the player has given the replay a title since.
    [[nodiscard]] std::optional<std::filesystem::path>
    findEvenRenamed(const std::string& name) const;

    /// These two throw `os::FileError`. No other file is ever replaced.
    void rename(const std::string& name, std::string_view title) const;
    void remove(const std::string& name) const;

    [[nodiscard]] std::vector<ListedReplay> list(const std::set<std::string>& bests) const;
    [[nodiscard]] std::optional<Replay> open(const std::filesystem::path& path) const;

    /// Removes all but the newest `keep` of the files that still have the name that the game gave
    /// them. Bests and the games in `spared` stay, and do not count. The game `latest` stays
    /// whatever its date.
    void prune(std::size_t keep, const std::set<std::string>& spared,
               const std::string& latest) const;

private:
    [[nodiscard]] std::filesystem::path folder() const;
    [[nodiscard]] std::vector<std::filesystem::path> files() const;
    [[nodiscard]] std::optional<ReplaySummary> summaryOf(const std::filesystem::path& path) const;

    const StoreFolder* data_;
};

} // namespace kickwell
