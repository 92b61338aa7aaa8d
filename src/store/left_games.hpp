#pragma once

#include "replay/replay.hpp"
#include "store/game_tag.hpp"
#include "store/stored_file.hpp"
#include "json/reader.hpp"

#include <set>

namespace kickwell {

/// A game that can be continued, as a list shows it.
struct LeftGame {
    std::string id;
    ReplaySummary summary;
    std::chrono::sys_time<std::chrono::microseconds> keptAt;
    std::string rulesFile;
    std::string modeFile;
    bool isBranch = false;
    bool awaitsCount = false; ///< It was cut off before its score could enter the records.
};

/// What leads back into a game.
struct Bookmark {
    GameTag tag;
    /// How long its replay must be, to lead there exactly; nothing if no replay can.
    std::optional<Ticks> replayTicks;
    /// A game of no length that starts where it stood, for when the replay does not serve.
    Replay snapshot;
};

/// A new game that starts exactly where `game` stands, as far as these rules have room for it.
[[nodiscard]] Recorder startingFrom(const Recorder& game, const LoadedRuleset& rules,
                                    const LoadedMode& mode, const Handling& handling);

/// What stands for a ruleset or a mode in the files of kept games. It outlives an edit.
[[nodiscard]] const std::string& fileIdentity(const LoadedFile& file);

/// The folder "unfinished" of the player's data: a bookmark for each game, and beside it a file
/// that is locked while a copy of the program plays that game.
class LeftGames {
public:
    explicit LeftGames(const StoreFolder& data) : data_(&data) {}

    [[nodiscard]] static std::string bookmarkText(const Recorder& recorder, const GameTag& tag,
                                                  bool awaitsCount);

    /// Takes the game's lock too. Throws `os::FileError`.
    void save(GameClaim& claim, std::string_view text) const;
    void remove(GameClaim& claim) const;

    /// Those that are being played too.
    [[nodiscard]] std::set<std::string> ids() const;
    /// Those that nobody is playing, the latest kept first.
    [[nodiscard]] std::vector<LeftGame> list() const;

    /// Null if the game is being played.
    [[nodiscard]] std::shared_ptr<GameClaim> claim(const std::string& id) const;
    /// Nothing if it is gone; and a notice too if it is damaged.
    [[nodiscard]] std::optional<Bookmark> open(const std::shared_ptr<GameClaim>& claim) const;

private:
    [[nodiscard]] std::filesystem::path pathOf(const std::string& id, const char* ending) const;
    [[nodiscard]] bool read(const std::string& id,
                            const std::function<void(json::Object&)>& readKeys) const;
    void removeForerunners(GameClaim& claim) const;

    const StoreFolder* data_;
};

} // namespace kickwell
