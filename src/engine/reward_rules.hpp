#pragma once

#include "engine/step_table.hpp"
#include "kickwell/types.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// The sections of a ruleset that say what play earns. Defaults are those of the file format.
namespace kickwell {

/// "clear", "mini_spin" and "full_spin", each by lines cleared.
/// A spin never earns less than the same lines without it.
struct ClearTables {
    StepTable<int> clear;
    StepTable<int> miniSpin;
    StepTable<int> fullSpin;
};

/// "back_to_back", which is off by default: the clears that keep a chain going.
struct BackToBackRule {
    int lines = 4;     ///< "lines": this many or more.
    bool spins = true; ///< "spins": any spin that clears a line.
};

/// "scoring.level_factor": `true` multiplies points by the level. An object adjusts that to
/// ceil((level + add [+ lines]) / divide) [+ frames of soft drop].
struct LevelFactor {
    int add = 0;
    bool addLines = false;
    int divide = 1;
    bool addSoftDropFrames = false;
    bool afterClear = false; ///< "after_clear": use the level that the clear leads to.
};

struct ScoringRules {
    ClearTables tables{{{{1, 100}, {2, 300}, {3, 500}, {4, 800}}}, {}, {}};
    StepTable<int> perfectClear;           ///< A bonus, by lines.
    StepTable<int> backToBackPerfectClear; ///< Used in its place, where it is greater.
    int perfectClearFactor = 1;
    int backToBackThousandths = 1000; ///< "back_to_back": a factor such as 1.5.
    int combo = 0;                    ///< A bonus for each clear in a row before this one.
    StepTable<int> comboFactorGrowth; ///< By lines: what a clear adds to a factor that starts at 1.
    std::optional<LevelFactor> levelFactor;
    int softDrop = 1;                ///< Points a row.
    int hardDrop = 2;                ///< Points a row.
    int sonicDrop = 1;               ///< Points a row.
    bool softDropPaidAtLock = false; ///< Only an unbroken soft drop that ends in the lock pays.
    std::int64_t max = 999'999'999'999'999;
};

struct AttackRules {
    ClearTables tables{{{{2, 1}, {3, 2}, {4, 4}}}, {}, {}};
    int backToBack = 0;
    StepTable<int> combo;          ///< By the number of clears in a row before this one.
    int perfectClear = 0;          ///< Sent in place of the clear's attack, unless it is 0.
    bool perfectClearAdds = false; ///< It is sent on top instead.
};

struct GarbageRules {
    bool cancel = true;       ///< An attack first cancels the sender's waiting garbage.
    bool heldByClear = false; ///< Nothing rises after a lock that clears lines.
    Ticks delay = 0;          ///< How long garbage waits at least.
    std::optional<int> maxPerLock;
    std::optional<int> holeMovesEvery; ///< In rows; nothing for "attack": with each attack.
};

/// "levels", which is off by default: the level then stays where it starts.
struct LevelRules {
    int first = 1;
    std::optional<int> last; ///< The level whose end a mode may take as its goal.
    int max = 9999;
    std::optional<int> linesPerLevel = 10;
    StepTable<int> linesForFirstLevelUp; ///< By starting level; `linesPerLevel` if empty.
    bool perPiece = false;               ///< Each new piece after the first adds a level,
    std::vector<int> stops;              ///< except at these.
};

/// An entry of "grades". A player has the last one whose conditions are all met.
struct Grade {
    struct Checkpoint {
        int level = 0;
        std::int64_t score = 0;    ///< At least this, on reaching the level.
        std::optional<Ticks> time; ///< At most this.
    };

    std::string name;
    std::int64_t score = 0;
    std::vector<Checkpoint> checkpoints;
};

} // namespace kickwell
