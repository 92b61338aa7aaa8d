#include "engine/scoring.hpp"

#include <algorithm>

namespace kickwell {
namespace {

int lookUp(const ClearTables& tables, const Clear& clear) {
    const int plain = tables.clear.earned(clear.lines);
    if (clear.spin == Spin::None) return plain;
    const StepTable<int>& spins = clear.spin == Spin::Mini ? tables.miniSpin : tables.fullSpin;
    return std::max(plain, spins.earned(clear.lines));
}

bool keepsChain(const Ruleset& rules, const Clear& clear) {
    return rules.backToBack && (clear.lines >= rules.backToBack->lines ||
                                (rules.backToBack->spins && clear.spin != Spin::None));
}

std::int64_t levelFactorOf(const LevelFactor& factor, const Clear& clear) {
    const int level = (factor.afterClear ? clear.levelAfter : clear.level) + factor.add +
                      (factor.addLines ? clear.lines : 0);
    return std::max(0, level + factor.divide - 1) / factor.divide +
           (factor.addSoftDropFrames ? clear.softDropFrames : 0);
}

std::int64_t pointsOf(const ScoringRules& scoring, const Clear& clear, const LockResult& result,
                      int comboFactor) {
    std::int64_t points = lookUp(scoring.tables, clear);
    if (result.backToBack) points = points * scoring.backToBackThousandths / 1000;
    points += std::int64_t{scoring.combo} * result.combo;
    if (clear.perfect)
        points +=
            std::max(scoring.perfectClear.earned(clear.lines),
                     result.backToBack ? scoring.backToBackPerfectClear.earned(clear.lines) : 0);

    const auto multiply = [&](std::int64_t factor) {
        points = factor > 0 && points > scoring.max / factor ? scoring.max : points * factor;
    };
    multiply(comboFactor);
    if (clear.perfect) multiply(scoring.perfectClearFactor);
    if (scoring.levelFactor) multiply(levelFactorOf(*scoring.levelFactor, clear));
    return points;
}

int attackOf(const AttackRules& rules, const Clear& clear, const LockResult& result) {
    int attack = lookUp(rules.tables, clear);
    if (result.backToBack) attack += rules.backToBack;
    if (clear.lines > 0) attack += rules.combo.earned(result.combo);
    if (!clear.perfect || rules.perfectClear == 0) return attack;
    return rules.perfectClear + (rules.perfectClearAdds ? attack : 0);
}

} // namespace

LockResult reward(const Ruleset& rules, const Clear& clear, Streak& streak) {
    LockResult result{.spin = clear.spin, .lines = clear.lines, .perfectClear = clear.perfect};
    if (clear.lines > 0) {
        const bool chains = keepsChain(rules, clear);
        result.combo = streak.clears++;
        result.backToBack = chains && streak.backToBack;
        streak.backToBack = chains;
        streak.comboFactor =
            std::min(streak.comboFactor + rules.scoring.comboFactorGrowth.earned(clear.lines),
                     limits::maxPoints);
    } else {
        streak.clears = 0;
        streak.comboFactor = 1;
    }
    result.points = pointsOf(rules.scoring, clear, result, streak.comboFactor);
    result.attack = attackOf(rules.attack, clear, result);
    return result;
}

} // namespace kickwell
