#include "engine/timers.hpp"

#include "engine/ramps.hpp"

namespace kickwell {

void runTimers(EngineCore& core) {
    const Ruleset& rules = *core.rules;
    EngineState& state = core.state;
    if (state.suspended) return;
    if (rules.gradePoints && core.hasPiece()) state.progress.gradePoints.tick(*rules.gradePoints);
    if (const std::optional<GravityGrowth>& growth = rules.gravityGrowth;
        growth && rampFrames(rules.clock, growth->after, state.now) !=
                      rampFrames(rules.clock, growth->after, state.now - 1))
        updatePace(core);
    if (!rules.levels || !state.overrides.levelUp || state.now <= 0 || state.over) return;
    const int levelBefore = state.progress.level;
    state.progress.levelUpByTick(*rules.levels);
    noteLevelChange(core, levelBefore);
}

} // namespace kickwell
