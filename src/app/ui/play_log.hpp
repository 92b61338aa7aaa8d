#pragma once

#include "match/recording.hpp"

#include <span>
#include <vector>

namespace kickwell::app {

/// What the HUD shows of a game's past, and the game itself does not remember.
class PlayLog {
public:
    PlayLog() = default;

    /// For a lane that is met midway, after these locks.
    PlayLog(const Lane& lane, std::span<const StoredLock> locks);

    /// Call after every tick.
    void follow(const Lane& lane);

    /// Locks, by piece.
    [[nodiscard]] std::vector<int> pieceCounts(const Ruleset& rules) const;
    /// Locks since the last of a longest piece.
    [[nodiscard]] int drought() const { return drought_; }
    /// Of the sections that have ended, the latest last.
    [[nodiscard]] std::span<const Ticks> sectionTimes() const { return sectionTimes_; }

private:
    void count(const Ruleset& rules, PieceId piece);

    std::vector<int> pieceCounts_;
    int drought_ = 0;
    std::vector<Ticks> sectionTimes_;
    int sectionsEnded_ = 0;
};

/// The pieces that can clear the most lines at once.
[[nodiscard]] std::vector<PieceId> longestPieces(const Ruleset& rules);

} // namespace kickwell::app
