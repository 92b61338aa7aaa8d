#include "engine/grade_points.hpp"

#include <algorithm>

namespace kickwell {
namespace {

const GradePointRules::Award* awardFor(const GradePointRules& rules, int lines) {
    const GradePointRules::Award* best = nullptr;
    for (const GradePointRules::Award& award : rules.clears)
        if (award.lines <= lines && (best == nullptr || award.lines > best->lines)) best = &award;
    return best;
}

} // namespace

void GradePoints::award(const GradePointRules& rules, int lines, int level) {
    if (lines == 0) {
        combo = 0;
        return;
    }
    std::int64_t total = points;
    if (const GradePointRules::Award* award = awardFor(rules, lines)) {
        const std::int64_t factor = award->comboFactorThousandths.nearest(combo);
        const std::int64_t earned =
            (award->points.nearest(grade) * factor + thousand - 1) / thousand;
        total += earned * (1 + (rules.levelStep ? level / *rules.levelStep : 0));
    }
    if (lines >= rules.comboLines) ++combo;
    if (total < rules.perGrade) {
        points = static_cast<int>(total);
        return;
    }
    points = 0;
    if (grade < rules.max) ++grade;
}

void GradePoints::tick(const GradePointRules& rules) {
    const Ticks period = rules.decay.nearest(grade);
    if (combo > 0 || period == 0 || ++decayTimer < period) return;
    decayTimer = 0;
    points = std::max(0, points - 1);
}

} // namespace kickwell
