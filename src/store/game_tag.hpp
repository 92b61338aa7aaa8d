#pragma once

#include "os/files.hpp"
#include "json/value.hpp"

#include <cstdint>
#include <memory>
#include <string>

namespace kickwell {

/// Why a game sets no record, however it goes.
enum class Exclusion : std::uint8_t { None, Bot, Seed, TakenOver };

/// What the store has done for one game. Only the store looks inside.
struct GameClaim {
    std::string id; ///< The name of its files, without their endings; empty until the first save.
    bool isBest = false;    ///< It has been a personal best.
    bool isCounted = false; ///< It has been entered in the records.

    /// Keeps other copies of the game away from it, for as long as the claim lives.
    std::unique_ptr<os::FileLock> lock;

    /// What it goes on from, which is removed once it is kept itself.
    std::shared_ptr<GameClaim> forerunner;
    std::filesystem::path releasedPosition;
};

/// What is known of a game besides its recording. Copies stand for the same game, so that saving
/// it again replaces what was saved before.
struct GameTag {
    Exclusion exclusion = Exclusion::None;
    bool wasPaused = false;
    json::Value players; ///< Who plays, as the window describes it.
    std::shared_ptr<GameClaim> claim = std::make_shared<GameClaim>();
};

} // namespace kickwell
