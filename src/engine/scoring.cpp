#include "engine/scoring.hpp"

#include "engine/attack.hpp"

#include <algorithm>

namespace kickwell {
namespace {

bool keepsChain(const Ruleset& rules, const Clear& clear) {
    return rules.backToBack && (rules.backToBack->covers(clear.lines, clear.spin) ||
                                (rules.backToBack->perfectClears && clear.perfect));
}

std::int64_t levelFactorOf(const LevelFactor& factor, const Clear& clear) {
    const int level = (factor.afterClear ? clear.levelAfter : clear.level) + factor.add +
                      (factor.addLines ? clear.lines : 0);
    return std::max(0, level + factor.divide - 1) / factor.divide +
           (factor.addSoftDropFrames ? clear.softDropFrames : 0) +
           std::int64_t{factor.perSonicDropRow} * clear.sonicDropRows;
}

std::int64_t pointsOf(const ScoringRules& scoring, const Clear& clear, const LockResult& result,
                      int comboFactor) {
    std::int64_t points = scoring.tables.earned(clear.lines, clear.spin);
    if (result.backToBack) points = points * scoring.backToBackThousandths / thousand;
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
    if (clear.lines == 0) return points;
    return points + std::int64_t{scoring.levelBonusThousandths} * clear.levelAfter / thousand +
           scoring.speedBonus * clear.spareFrames;
}

} // namespace

LockResult reward(const Ruleset& rules, const Clear& clear, Streak& streak) {
    LockResult result{.spin = clear.spin, .lines = clear.lines, .perfectClear = clear.perfect};
    int brokenChain = 0;
    if (clear.lines > 0) {
        const bool chains = keepsChain(rules, clear);
        result.combo = streak.clears++;
        result.backToBack = chains && streak.backToBack;
        if (!chains) brokenChain = streak.chain;
        streak.backToBack = chains;
        streak.chain = result.backToBack ? streak.chain + 1 : 0;
        streak.comboFactor =
            std::min(streak.comboFactor + rules.scoring.comboFactorGrowth.earned(clear.lines),
                     limits::maxPoints);
    } else {
        streak.endCombo();
    }
    result.points = pointsOf(rules.scoring, clear, result, streak.comboFactor);
    addAttack(rules, clear, {streak.chain, brokenChain}, result);
    return result;
}

} // namespace kickwell
