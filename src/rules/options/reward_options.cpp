#include "base/text.hpp"
#include "rules/options/topics.hpp"

#include <fmt/format.h>

namespace kickwell::options {
namespace {

using limits::maxFactor;
using limits::maxLevel;
using limits::maxPoints;

constexpr int mostLinesPerLevel = 10'000;
constexpr int mostLevelStops = 1000;
constexpr int mostCheckpoints = 64;
constexpr std::size_t longestGradeName = 32;

void describeBackToBack(OptionList<BackToBackRule>& option) {
    using R = BackToBackRule;
    option("lines", &R::lines, Integer{1, limits::maxRows},
           "A clear of this many lines or more is difficult.");
    option("spins", &R::spins, Flag{}, "So is any spin that clears a line.");
    option("perfect_clears", &R::perfectClears, Flag{}, "So is any perfect clear.");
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
    option("per_clear", &R::perClear, rewards(maxFactor),
           "The levels that a clear adds, by lines, besides those of `lines_per_level`.");
    option("every", &R::every, byLevel(longTime()),
           "The level also rises when it has lasted this long, by level; never where that is 0.");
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
    option("per_sonic_drop_row", &R::perSonicDropRow, amount(maxFactor),
           "So is this much for each row by which it was sonic dropped.");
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
    option("level_bonus", &R::levelBonusThousandths, Thousandths{0, maxFactor},
           "Then a clear earns this much for each level that it leads to, rounded down.");
    option("speed_bonus", &R::speedBonus, amount(maxFactor),
           "It also earns this much for each frame by which the piece's time in play fell short of "
           "the lock delay.");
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
    option("hidden_grade", &R::hiddenGrade, Integer{0, limits::maxHiddenGrade},
           "The hidden grade of `grade_points` that it needs.");
}

void describeAward(OptionList<GradePointRules::Award>& option) {
    using R = GradePointRules::Award;
    option("lines", &R::lines, Integer{1, limits::maxRows},
           "It serves clears of so many lines, and of more if no other entry does.")
        .required();
    option("points", &R::points, byLevel(amount(maxPoints)), "The points, by hidden grade.");
    option("combo_factor", &R::comboFactorThousandths, byLevel(Thousandths{0, maxFactor}),
           "A factor on them, by the combo before this clear. The product is rounded up.");
}

void describeGradePoints(OptionList<GradePointRules>& option) {
    using R = GradePointRules;
    option("clears", &R::clears, List{Section{describeAward}, limits::maxRows},
           "What clears earn.");
    option("combo_lines", &R::comboLines, Integer{1, limits::maxRows},
           "Only a clear of so many lines adds to the combo. A smaller one keeps it.");
    option("level_step", &R::levelStep, OrOff{Integer{1, maxLevel}},
           "The points count once more for every so many levels, after the clear.");
    option("per_grade", &R::perGrade, Integer{1, maxPoints},
           "At so many points the hidden grade rises by one, and the points return to 0.");
    option("max", &R::max, Integer{1, limits::maxHiddenGrade}, "The highest hidden grade.");
    option("decay", &R::decay, byLevel(delay()),
           "By hidden grade: the time in which a point is lost, while a piece is in play and there "
           "is no combo; never where that is 0.");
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
    option("grade_points", &R::gradePoints, Feature{describeGradePoints},
           "Points that clears earn and time takes away, which raise a hidden grade from 0.");
}

} // namespace kickwell::options
