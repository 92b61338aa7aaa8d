#pragma once

#include "match/setup.hpp"
#include "os/files.hpp"

#include <bitset>
#include <memory>
#include <string>

namespace kickwell {

/// What the store has done for one game. Only the store looks inside.
struct GameClaim {
    /// The name of its files, without their endings; empty until the first save.
    std::string id;
    bool isBest = false;    ///< It has been a personal best.
    bool isCounted = false; ///< It has been entered in the records.

    /// Keeps other copies of the game away from it, for as long as the claim lives.
    std::unique_ptr<os::FileLock> lock;

    // What it goes on from, which is removed once it is kept itself.
    std::shared_ptr<GameClaim> forerunner;
    std::filesystem::path releasedPosition;
};

/// What is known of a game besides its recording. Copies stand for the same game, so that saving
/// it again replaces what was saved before.
struct GameTag {
    bool isSeeded = false; ///< The player chose its seed, and so it sets no record.
    bool isBranch = false; ///< It was played on from a replay.
    bool wasPaused = false;
    int finesseFaults = 0;
    std::bitset<maxSeats> padSeats;
    std::shared_ptr<GameClaim> claim = std::make_shared<GameClaim>();
};

} // namespace kickwell
