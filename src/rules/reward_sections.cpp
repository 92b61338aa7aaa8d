#include "base/text.hpp"
#include "rules/fields.hpp"
#include "rules/sections.hpp"
#include "rules/time_fields.hpp"

namespace kickwell {
namespace {

constexpr int mostLinesPerLevel = 10'000;
constexpr std::size_t mostLevelStops = 1000;
constexpr std::size_t mostCheckpoints = 64;
constexpr std::size_t longestGradeName = 32;

/// One value for the whole table holds from `from`: a lock that clears nothing is no clear.
void readRewards(const json::Field& field, StepTable<int>& table, int max, int from = 1) {
    const auto readValue = [max](const json::Field& step) {
        return step.value().isFalse() ? 0 : step.integer(0, max);
    };
    readSteps(field, table, readValue, from);
}

void readClearTables(json::Object& keys, ClearTables& tables, int max) {
    readRewards(keys["clear"], tables.clear, max);
    readRewards(keys["mini_spin"], tables.miniSpin, max, 0);
    readRewards(keys["full_spin"], tables.fullSpin, max, 0);
}

void checkLevelOrder(json::Object& keys, const LevelRules& levels) {
    const auto checkNotBelowFirst = [&](const char* key, int level) {
        if (level < levels.first)
            toBlame(keys, keys[key], keys["first"])
                .error("the levels are out of order: \"first\" is " + std::to_string(levels.first) +
                       ", but " + inQuotes(key) + " is " + std::to_string(level) +
                       "; make it at least the first");
    };
    checkNotBelowFirst("max", levels.max);
    checkNotBelowFirst("last", levels.last.value_or(levels.first));
    if (levels.last >= levels.max)
        toBlame(keys, keys["last"], keys["max"])
            .warning(
                R"(the last level can never end, since "max" allows none after it; raise "max" or lower "last")");
}

void readLevels(json::Object& keys, LevelRules& levels) {
    keys["first"].read(levels.first, 0, limits::maxLevel);
    keys["max"].read(levels.max, 0, limits::maxLevel);
    readOrOff(keys["last"], levels.last, 0, limits::maxLevel);
    readOrOff(keys["lines_per_level"], levels.linesPerLevel, 1, mostLinesPerLevel);
    if (const json::Field first = keys["lines_for_first_level_up"]; !first.value().isFalse())
        readSteps(first, levels.linesForFirstLevelUp,
                  [](const json::Field& step) { return step.integer(1, mostLinesPerLevel); });
    keys["per_piece"].read(levels.perPiece);
    for (const json::Field& item : itemsOrOff(keys["stops"], mostLevelStops))
        levels.stops.push_back(item.integer(0, limits::maxLevel).value_or(0));
    std::ranges::sort(levels.stops);
    checkLevelOrder(keys, levels);
}

void readLevelFactor(json::Object& keys, LevelFactor& factor) {
    keys["add"].read(factor.add, -limits::maxFactor, limits::maxFactor);
    keys["add_lines"].read(factor.addLines);
    keys["divide"].read(factor.divide, 1, limits::maxFactor);
    keys["add_soft_drop_frames"].read(factor.addSoftDropFrames);
    keys["after_clear"].read(factor.afterClear);
}

void readScoring(json::Object& keys, ScoringRules& scoring) {
    readClearTables(keys, scoring.tables, limits::maxPoints);
    readRewards(keys["perfect_clear"], scoring.perfectClear, limits::maxPoints);
    readRewards(keys["back_to_back_perfect_clear"], scoring.backToBackPerfectClear,
                limits::maxPoints);
    keys["perfect_clear_factor"].read(scoring.perfectClearFactor, 1, limits::maxFactor);
    if (const json::Field chain = keys["back_to_back"]; !chain.value().isFalse())
        if (const auto factor = chain.decimal(1, limits::maxFactor))
            scoring.backToBackThousandths =
                static_cast<int>(scaled(factor->billionths, 1000, json::Decimal::scale));
    readAmount(keys["combo"], scoring.combo, limits::maxPoints);
    readRewards(keys["combo_factor_growth"], scoring.comboFactorGrowth, limits::maxFactor);
    readFeature(keys["level_factor"], scoring.levelFactor, readLevelFactor);
    readAmount(keys["soft_drop"], scoring.softDrop, limits::maxPoints);
    readAmount(keys["hard_drop"], scoring.hardDrop, limits::maxPoints);
    readAmount(keys["sonic_drop"], scoring.sonicDrop, limits::maxPoints);
    keys["soft_drop_paid_at_lock"].read(scoring.softDropPaidAtLock);
    if (const json::Field max = keys["max"]; !max.value().isFalse())
        max.read(scoring.max, 1, ScoringRules{}.max);
}

void readAttack(json::Object& keys, AttackRules& attack) {
    readClearTables(keys, attack.tables, limits::maxAttack);
    readAmount(keys["back_to_back"], attack.backToBack, limits::maxAttack);
    readRewards(keys["combo"], attack.combo, limits::maxAttack);
    readAmount(keys["perfect_clear"], attack.perfectClear, limits::maxAttack);
    keys["perfect_clear_adds"].read(attack.perfectClearAdds);
}

void readGarbage(json::Object& keys, const Clock& clock, GarbageRules& garbage) {
    keys["cancel"].read(garbage.cancel);
    keys["held_by_clear"].read(garbage.heldByClear);
    garbage.delay = readDelay(keys["delay"], clock).value_or(0);
    readOrOff(keys["max_per_lock"], garbage.maxPerLock, 1, limits::maxRows);
    if (const json::Field every = keys["hole_moves_every"]; every.value().isNumber())
        garbage.holeMovesEvery = every.integer(1, limits::maxFactor);
    else if (every && !sameKeyword(every.value().text(), "attack"))
        every.expected(R"(a number of rows, or "attack")");
}

Grade::Checkpoint readCheckpoint(const json::Field& field, const Clock& clock) {
    Grade::Checkpoint checkpoint;
    field.object([&](json::Object& keys) {
        keys["level"].required().read(checkpoint.level, 0, limits::maxLevel);
        keys["score"].read(checkpoint.score, 0, ScoringRules{}.max);
        if (const auto time = keys["time"].duration()) checkpoint.time = toTicks(*time, clock);
    });
    return checkpoint;
}

Grade readGrade(const json::Field& field, const Clock& clock) {
    Grade grade;
    field.object([&](json::Object& keys) {
        readLabel(keys["name"].required(), grade.name, longestGradeName);
        keys["score"].read(grade.score, 0, ScoringRules{}.max);
        for (const json::Field& item : keys["checkpoints"].items(0, mostCheckpoints))
            grade.checkpoints.push_back(readCheckpoint(item, clock));
    });
    return grade;
}

} // namespace

void readRewardSections(json::Object& root, Ruleset& rules) {
    readFeature(root["levels"], rules.levels, readLevels);
    readFeature(root["back_to_back"], rules.backToBack,
                [](json::Object& keys, BackToBackRule& rule) {
                    keys["lines"].read(rule.lines, 1, limits::maxRows);
                    keys["spins"].read(rule.spins);
                });
    root["scoring"].object([&rules](json::Object& keys) { readScoring(keys, rules.scoring); });
    if (const json::Field attack = root["attack"]; attack.value().isFalse())
        rules.attack.tables = {};
    else
        attack.object([&rules](json::Object& keys) { readAttack(keys, rules.attack); });
    root["garbage"].object(
        [&rules](json::Object& keys) { readGarbage(keys, rules.clock, rules.garbage); });
    for (const json::Field& item : itemsOrOff(root["grades"], limits::maxGrades))
        rules.grades.push_back(readGrade(item, rules.clock));
}

} // namespace kickwell
