#include "engine/progress.hpp"

#include <algorithm>

namespace kickwell {

Progress Progress::startingAt(const Ruleset& rules, int level) {
    Progress progress{.level = std::clamp(level, 0, limits::maxLevel)};
    if (rules.levels && rules.levels->linesPerLevel) {
        const StepTable<int>& firstGoal = rules.levels->linesForFirstLevelUp;
        progress.linesToLevelUp =
            firstGoal.steps.empty() ? *rules.levels->linesPerLevel : firstGoal.nearest(level);
    }
    progress.passCheckpoints(rules, -1, 0);
    return progress;
}

void Progress::fitTo(const Ruleset& rules, int startingLevel) {
    const int usual = rules.levels ? rules.levels->linesPerLevel.value_or(0) : 0;
    const int most = std::max(usual, startingAt(rules, startingLevel).linesToLevelUp);
    linesToLevelUp = linesToLevelUp > 0 ? std::min(linesToLevelUp, most) : usual;
}

void Progress::addPoints(const Ruleset& rules, std::int64_t points) {
    score = std::min(score + points, rules.scoring.max);
}

void Progress::levelUpByLines(const Ruleset& rules, int cleared) {
    if (!rules.levels || cleared == 0) return;
    level += std::clamp(rules.levels->max - level, 0, rules.levels->perClear.earned(cleared));
    if (!rules.levels->linesPerLevel) return;
    for (linesToLevelUp -= cleared; linesToLevelUp <= 0;
         linesToLevelUp += *rules.levels->linesPerLevel)
        if (level < rules.levels->max) ++level;
}

void Progress::levelUpByPiece(const Ruleset& rules) {
    if (!rules.levels || !rules.levels->perPiece || level >= rules.levels->max) return;
    if (std::ranges::count(rules.levels->stops, level) == 0) ++level;
}

void Progress::levelUpByTick(const LevelRules& levels) {
    const Ticks period = levels.every.nearest(level);
    if (period > 0 && level < levels.max && ++levelTimer >= period) ++level;
}

void Progress::passCheckpoints(const Ruleset& rules, int levelBefore, Ticks now) {
    for (std::size_t index = 0; index < rules.grades.size(); ++index) {
        for (const Grade::Checkpoint& checkpoint : rules.grades[index].checkpoints) {
            if (checkpoint.level <= levelBefore || checkpoint.level > level) continue;
            if (score < checkpoint.score || now > checkpoint.time.value_or(now))
                missedGrades.set(index);
        }
    }
}

const Grade* Progress::grade(const Ruleset& rules) const {
    const Grade* earned = nullptr;
    for (std::size_t index = 0; index < rules.grades.size(); ++index) {
        const Grade& candidate = rules.grades[index];
        const bool reachedAll =
            std::ranges::all_of(candidate.checkpoints,
                                [&](const auto& checkpoint) { return level >= checkpoint.level; });
        if (reachedAll && !missedGrades[index] && score >= candidate.score &&
            gradePoints.grade >= candidate.hiddenGrade)
            earned = &candidate;
    }
    return earned;
}

} // namespace kickwell
