#pragma once

#include "engine/grade_points.hpp"
#include "engine/ruleset.hpp"
#include "engine/state_kinds.hpp"

#include <bitset>

namespace kickwell {

/// A game's totals, and the level and grade that follow from them.
struct Progress {
    std::int64_t score = 0;
    int lines = 0;
    int pieces = 0; ///< Locked so far.
    int level = 1;
    int linesToLevelUp = 0;
    std::bitset<limits::maxGrades> missedGrades; ///< Those with a checkpoint that was failed.
    Ticks levelTimer = 0; ///< How long the level has lasted, where time raises it.
    int spawnLocks = 0;   ///< Pieces that locked where they appeared, where that ends the game.
    GradePoints gradePoints;

    [[nodiscard]] static Progress startingAt(const Ruleset& rules, int level);

    void addPoints(const Ruleset& rules, std::int64_t points);
    void levelUpByLines(const Ruleset& rules, int cleared);
    void levelUpByPiece(const Ruleset& rules);
    void levelUpByTick(const LevelRules& levels);

    /// Judges the checkpoints that lie above `levelBefore`, up to the present level.
    void passCheckpoints(const Ruleset& rules, int levelBefore, Ticks now);

    /// Null if the rules have no grades, or none is earned yet.
    [[nodiscard]] const Grade* grade(const Ruleset& rules) const;

    /// Brings the next level no further away than these rules could have put it.
    void fitTo(const Ruleset& rules, int startingLevel);

    /// A `Position` holds the score and the lines.
    template <typename Visitor>
    void describe(Visitor& store) {
        store("pieces", pieces, stored::count);
        store("level", level, stored::Range{0, limits::maxLevel});
        store("lines_to_level_up", linesToLevelUp, stored::count);
        store("missed_grades", missedGrades, stored::PerGrade{});
        store("level_timer", levelTimer, stored::Time{});
        store("spawn_locks", spawnLocks, stored::count);
        store("grade_points", gradePoints);
    }

    friend bool operator==(const Progress&, const Progress&) = default;
};

} // namespace kickwell
