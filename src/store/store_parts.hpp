#pragma once

#include "store/backlog.hpp"
#include "store/record_book.hpp"
#include "store/store.hpp"

namespace kickwell {

inline constexpr std::size_t maxSmallFileBytes = std::size_t{1} << 20U;

/// Each method needs `saving` to be held.
struct Store::Parts {
    Parts(const std::filesystem::path& configFolder, const std::filesystem::path& dataFolder)
        : config{configFolder, "settings.lock", &notices}, data{dataFolder, "data.lock", &notices} {
    }

    // saving_games.cpp
    SavedGame end(const Recorder& recorder, const GameTag& tag);
    void keep(const Recorder& recorder, const GameTag& tag, bool isLeft);
    SavedGame count(const Recorder& recorder, const GameTag& tag);
    void countMatch(const Recorder& recorder, const GameTag& tag, SavedGame& saved);
    void countDaily(const Recorder& recorder);
    void achieve(const std::string& list, const std::string& item);
    [[nodiscard]] Backlog::Save replayWriter(const Recorder& recorder, const GameClaim& claim);
    void pruneRaces(const std::string& latest) const;
    void pruneReplays(const std::string& latest);

    // continuing_games.cpp
    [[nodiscard]] std::optional<ContinuedGame> reopen(const std::string& id);

    Mailbox notices;
    StoreFolder config;
    StoreFolder data;
    RecordBook records{data};
    ReplayFolder replays{data};
    LeftGames leftGames{data};
    StoredFile settingsFile{config, "settings.json", maxSmallFileBytes};
    StoredFile matchesFile{data, "matches.json", maxSmallFileBytes};
    StoredFile progressFile{data, "progress.json", 8 * maxSmallFileBytes};

    std::mutex settingsInUse;
    Settings settings; ///< As last loaded or saved.

    std::mutex saving; ///< Lets one thread at a time write.
    Backlog backlog{saving, notices};
};

} // namespace kickwell
