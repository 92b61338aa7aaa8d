#include "engine/ramps.hpp"

#include <algorithm>

namespace kickwell {

std::int64_t rampFrames(const Clock& clock, Ticks after, Ticks now) {
    return now > after ? clock.framesIn(now - after) : 0;
}

Speed gravityAt(const Ruleset& rules, int level, Ticks now) {
    const Speed base = rules.gravity.nearest(level);
    const std::optional<GravityGrowth>& growth = rules.gravityGrowth;
    if (!growth || growth->perSecond == 0 || base >= growth->max) return base;
    const auto [frames, seconds] = rules.clock.framesPerSecond;
    const std::int64_t steps = rampFrames(rules.clock, growth->after, now) * seconds;
    if (steps / frames > growth->max / growth->perSecond) return growth->max;
    return std::min(base + scaled(growth->perSecond, steps, frames), growth->max);
}

Ratio marginAt(const Ruleset& rules, Ticks now) {
    const std::optional<MarginRule>& margin = rules.attack.margin;
    if (!margin || margin->perSecondThousandths == 0 || now <= margin->after) return {};
    const auto [frames, seconds] = rules.clock.framesPerSecond;
    const std::int64_t one = frames * thousand;
    const std::int64_t most = frames * margin->maxThousandths;
    const std::int64_t gain = seconds * margin->perSecondThousandths;
    const std::int64_t steps =
        std::min(rampFrames(rules.clock, margin->after, now), most / gain + 1);
    return {std::min(one + gain * steps, most), one};
}

} // namespace kickwell
