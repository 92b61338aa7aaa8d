#pragma once

#include "engine/step_table.hpp"
#include "kickwell/types.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// The sections of a ruleset that say what play earns. Defaults are those of the file format.
namespace kickwell {

/// A number with decimals is kept in thousandths, so this is 1.
inline constexpr int thousand = 1000;

/// "clear", "mini_spin" and "full_spin", each by lines cleared.
/// A spin never earns less than the same lines without it.
struct ClearTables {
    StepTable<int> clear;
    StepTable<int> miniSpin;
    StepTable<int> fullSpin;

    [[nodiscard]] int earned(int lines, Spin spin) const {
        const int plain = clear.earned(lines);
        if (spin == Spin::None) return plain;
        return std::max(plain, (spin == Spin::Mini ? miniSpin : fullSpin).earned(lines));
    }
};

/// "back_to_back", which is off by default: the clears that keep a chain going.
struct BackToBackRule {
    int lines = 4;     ///< "lines": this many or more.
    bool spins = true; ///< "spins": any spin that clears a line.
    bool perfectClears = false;

    /// Whether a clear is difficult whatever it leaves on the board.
    [[nodiscard]] bool covers(int cleared, Spin spin) const {
        return cleared >= lines || (spins && spin != Spin::None);
    }
};

/// "scoring.level_factor": `true` multiplies points by the level. An object adjusts that to
/// ceil((level + add [+ lines]) / divide) [+ frames of soft drop] [+ rows of sonic drop].
struct LevelFactor {
    int add = 0;
    bool addLines = false;
    int divide = 1;
    bool addSoftDropFrames = false;
    int perSonicDropRow = 0;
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
    int levelBonusThousandths = 0; ///< "level_bonus": added to a clear for each level.
    int speedBonus = 0; ///< Added to a clear for each frame by which it beat the lock delay.
    int softDrop = 1;   ///< Points a row.
    int hardDrop = 2;   ///< Points a row.
    int sonicDrop = 1;  ///< Points a row.
    bool softDropPaidAtLock = false; ///< Only an unbroken soft drop that ends in the lock pays.
    std::int64_t max = 999'999'999'999'999;
};

/// "attack.surge": the clear that breaks a long chain sends a row for each of its links.
struct SurgeRule {
    int from = 4;
    int add = 0;
    int packets = 3;
};

/// "attack.margin": a factor on attacks that starts at 1, and grows once a frame after a time.
struct MarginRule {
    Ticks after = 180'000;
    int perSecondThousandths = 8;
    int maxThousandths = 100 * thousand;
};

struct AttackRules {
    /// "perfect_clear_adds": false, true or "packet".
    enum class PerfectClear : std::uint8_t { Replaces, Adds, Packet };

    ClearTables tables{{{{2, 1}, {3, 2}, {4, 4}}}, {}, {}};
    int backToBack = 0;
    StepTable<int> combo; ///< By the number of clears in a row before this one.
    int perfectClear = 0; ///< Sent in place of the clear's attack, unless it is 0.
    PerfectClear perfectClearAdds = PerfectClear::Replaces;
    StepTable<int> chainThousandths;      ///< "chain": added, by `Streak::chain`.
    int comboFactorThousandths = 0;       ///< "combo_factor": what each earlier clear adds to 1.
    StepTable<int> comboLeastThousandths; ///< "combo_least": by the combo.
    int garbageClear = 0;                 ///< Added if a big clear or a spin removes garbage.
    std::optional<SurgeRule> surge;
    std::optional<MarginRule> margin;
};

/// "garbage.messiness": the hole is drawn again by chance, in place of `holeMovesEvery`.
struct Messiness {
    int perAttackThousandths = thousand;
    int perRowThousandths = 0;
    bool repeats = true; ///< A draw may give the same column.
    int wallGap = 0;     ///< Columns beside each wall that never have the hole.
};

struct GarbageRules {
    bool cancel = true;       ///< An attack first cancels the sender's waiting garbage.
    bool heldByClear = false; ///< Nothing rises after a lock that clears lines.
    Ticks delay = 0;          ///< How long garbage waits at least.
    std::optional<int> maxPerLock;
    std::optional<int> holeMovesEvery; ///< In rows; nothing for "attack": with each attack.
    std::optional<Messiness> messiness;
    int openerPieces = 0; ///< For so many pieces, a player who is behind cancels twice as much.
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
    StepTable<int> perClear;             ///< Levels added, by lines.
    StepTable<Ticks> every; ///< By level: the level rises after so long at it, unless that is 0.
};

/// "grade_points": clears earn points towards a hidden grade, and time takes them away.
struct GradePointRules {
    /// An entry of "clears", for so many lines or more.
    struct Award {
        int lines = 0;
        StepTable<int> points; ///< By hidden grade.
        /// By `GradePoints::combo`.
        StepTable<int> comboFactorThousandths = StepTable<int>::constant(thousand);
    };

    std::vector<Award> clears;
    int comboLines = 1;
    std::optional<int> levelStep; ///< The points count once more for every so many levels.
    int perGrade = 100;
    int max = 31;
    StepTable<Ticks> decay; ///< By hidden grade: the time in which a point is lost, unless it is 0.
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
    int hiddenGrade = 0;
};

} // namespace kickwell
