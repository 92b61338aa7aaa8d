#include "base/text.hpp"
#include "rules/options/topics.hpp"

#include <fmt/format.h>

namespace kickwell::options {
namespace {

using limits::maxAttack;
using limits::maxFactor;
using limits::maxLevel;
using limits::maxPoints;

constexpr int mostLinesPerLevel = 10'000;
constexpr int mostLevelStops = 1000;
constexpr int mostCheckpoints = 64;
constexpr std::size_t longestGradeName = 32;

/// One value for the whole table holds from 1: a lock that clears nothing is no clear.
auto rewards(int max) { return byCount(amount(max), 1); }
auto spinRewards(int max) { return byCount(amount(max), 0); }

void describeBackToBack(OptionList<BackToBackRule>& option) {
    using R = BackToBackRule;
    option("lines", &R::lines, Integer{1, limits::maxRows},
           "A clear of this many lines or more is difficult.");
    option("spins", &R::spins, Flag{}, "So is any spin that clears a line.");
}

void checkLevelOrder(json::Object& keys, LevelRules& levels) {
    const auto checkNotBelowFirst = [&](const char* key, int level) {
        if (level < levels.first)
            toBlame(keys, keys[key], keys["first"])
                .error(fmt::format("the levels are out of order: \"first\" is {first}, but {key} "
                                   "is {level}; make it at least the first",
                                   fmt::arg("first", levels.first), fmt::arg("key", inQuotes(key)),
                                   fmt::arg("level", level)));
    };
    checkNotBelowFirst("max", levels.max);
    checkNotBelowFirst("last", levels.last.value_or(levels.first));
    if (levels.last >= levels.max)
        toBlame(keys, keys["last"], keys["max"])
            .warning(
                R"(the last level can never end, since "max" allows none after it; raise "max" or lower "last")");
}

void describeLevels(OptionList<LevelRules>& option) {
    using R = LevelRules;
    option("first", &R::first, Integer{0, maxLevel}, "The level at which a game starts.");
    option("last", &R::last, OrOff{Integer{0, maxLevel}},
           "The level whose end a mode such as Marathon takes as its goal.");
    option("max", &R::max, Integer{0, maxLevel}, "The level never rises beyond this.");
    option.then(checkLevelOrder);
    option("lines_per_level", &R::linesPerLevel, OrOff{Integer{1, mostLinesPerLevel}},
           "The lines that raise the level by one.");
    option("lines_for_first_level_up", &R::linesForFirstLevelUp,
           OrNone{byLevel(Integer{1, mostLinesPerLevel})},
           "Used in its place for the first rise, by starting level.");
    option("per_piece", &R::perPiece, Flag{}, "Each new piece after the first adds a level.");
    option("stops", &R::stops, List{Integer{0, maxLevel}, mostLevelStops},
           "The levels at which a new piece adds none.");
    option.then([](json::Object& /*keys*/, R& levels) { std::ranges::sort(levels.stops); });
}

void describeLevelFactor(OptionList<LevelFactor>& option) {
    using R = LevelFactor;
    option("add", &R::add, Integer{-maxFactor, maxFactor}, "Added to the level.");
    option("add_lines", &R::addLines, Flag{}, "The lines cleared are added too.");
    option("divide", &R::divide, Integer{1, maxFactor}, "The sum is divided by this, rounding up.");
    option("add_soft_drop_frames", &R::addSoftDropFrames, Flag{},
           "Then the frames for which this piece was soft dropped are added.");
    option("after_clear", &R::afterClear, Flag{}, "The level is the one that the clear leads to.");
}

void describeScoring(OptionList<ScoringRules>& option) {
    using R = ScoringRules;
    option("clear", inside(&R::tables, &ClearTables::clear), rewards(maxPoints),
           "Points by lines cleared.");
    option("mini_spin", inside(&R::tables, &ClearTables::miniSpin), spinRewards(maxPoints),
           "Points for a mini spin, by lines. A spin never earns less than the plain clear.");
    option("full_spin", inside(&R::tables, &ClearTables::fullSpin), spinRewards(maxPoints),
           "Points for a full spin, by lines.");
    option("back_to_back", &R::backToBackThousandths, Thousandths{1, maxFactor},
           "A factor on those points for a back-to-back clear, to three decimal places.");
    option("combo", &R::combo, amount(maxPoints),
           "A bonus for each clear in a row before this one.");
    option("perfect_clear", &R::perfectClear, rewards(maxPoints),
           "A bonus for emptying the board, by lines.");
    option("back_to_back_perfect_clear", &R::backToBackPerfectClear, rewards(maxPoints),
           "Used in its place when back-to-back, where it is greater.");
    option("perfect_clear_factor", &R::perfectClearFactor, Integer{1, maxFactor},
           "A factor on all the points of a perfect clear.");
    option("combo_factor_growth", &R::comboFactorGrowth, rewards(maxFactor),
           "By lines: what a clear adds to a factor on all its points. The factor returns to 1 "
           "after a lock without a clear.");
    option("level_factor", &R::levelFactor, Feature{describeLevelFactor},
           "Multiplies all but drop points by the level.");
    option("soft_drop", &R::softDrop, amount(maxPoints), "Points a row.");
    option("hard_drop", &R::hardDrop, amount(maxPoints), "Points a row.");
    option("sonic_drop", &R::sonicDrop, amount(maxPoints), "Points a row.");
    option("soft_drop_paid_at_lock", &R::softDropPaidAtLock, Flag{},
           "Only an unbroken soft drop that ends in the lock pays.");
    option("max", &R::max, Ceiling{R{}.max}, "The score stops here.");
}

void describeCheckpoint(OptionList<Grade::Checkpoint>& option) {
    using R = Grade::Checkpoint;
    option("level", &R::level, Integer{0, maxLevel}, "The level at which it is judged.")
        .required()
        .keyedByHand();
    option("score", &R::score, Integer{0, ScoringRules{}.max},
           "The least score on reaching that level.")
        .keyedByHand();
    option("time", &R::time, Optional{Duration{std::chrono::days(1)}},
           "The latest time for reaching it.")
        .byDefault("any")
        .keyedByHand();
}

void describeGrade(OptionList<Grade>& option) {
    using R = Grade;
    option("name", &R::name, Label{longestGradeName}, "What the player sees.")
        .required()
        .cosmetic();
    option("score", &R::score, Integer{0, ScoringRules{}.max}, "The score that it needs.")
        .keyedByHand();
    option("checkpoints", &R::checkpoints, List{Section{describeCheckpoint}, mostCheckpoints},
           "Conditions on the way, which must all be reached and met.");
}

void describeAttack(OptionList<AttackRules>& option) {
    using R = AttackRules;
    option("clear", inside(&R::tables, &ClearTables::clear), rewards(maxAttack),
           "Rows sent, by lines cleared.");
    option("mini_spin", inside(&R::tables, &ClearTables::miniSpin), spinRewards(maxAttack),
           "Rows for a mini spin, by lines; never fewer than for the plain clear.");
    option("full_spin", inside(&R::tables, &ClearTables::fullSpin), spinRewards(maxAttack),
           "Rows for a full spin, by lines.");
    option("back_to_back", &R::backToBack, amount(maxAttack), "Added for a back-to-back clear.");
    option("combo", &R::combo, rewards(maxAttack),
           "Added, by the number of clears in a row before this one.");
    option("perfect_clear", &R::perfectClear, amount(maxAttack),
           "Sent in place of the clear's attack, unless it is 0.");
    option("perfect_clear_adds", &R::perfectClearAdds, Flag{}, "It is sent on top instead.");
}

void describeGarbage(OptionList<GarbageRules>& option) {
    using R = GarbageRules;
    option("cancel", &R::cancel, Flag{}, "An attack first cancels the sender's waiting garbage.");
    option("held_by_clear", &R::heldByClear, Flag{},
           "Nothing rises after a lock that clears lines.");
    option("delay", &R::delay, delay(), "How long garbage waits at least.");
    option("max_per_lock", &R::maxPerLock, OrOff{Integer{1, limits::maxRows}},
           "The most rows that rise after one lock.");
    option("hole_moves_every", &R::holeMovesEvery, IntegerOr{{1, maxFactor}, "attack"},
           "The hole moves after this many rows, or with each attack.");
}

} // namespace

void describeRewards(OptionList<Ruleset>& option) {
    using R = Ruleset;
    option("back_to_back", &R::backToBack, Feature{describeBackToBack},
           "Which clears are difficult. One that follows another, with no easier clear between, is "
           "back-to-back.");

    option.topic("Levels");
    option("levels", &R::levels, Feature{describeLevels},
           "How the level rises. Without it, the level stays where it starts.");

    option.topic("Score");
    option("scoring", &R::scoring, Section{describeScoring}, "What play earns.");
    option("grades", &R::grades, List{Section{describeGrade}, limits::maxGrades},
           "Grades, lowest first. A player has the last one whose conditions are all met.");

    option.topic("Versus");
    option("attack", &R::attack, Section{describeAttack}.orOff({.tables = {}}),
           "The garbage that a clear sends in versus. `false` sends none.");
    option("garbage", &R::garbage, Section{describeGarbage}, "How garbage arrives.");
}

} // namespace kickwell::options
