#include "bot/keys.hpp"

#include "engine/editor.hpp"

#include <algorithm>

namespace kickwell::bot {

KeyChange::KeyChange(const Engine& engine, std::optional<Action> press) {
    const auto& held = stateOf(engine).keys.held;
    for (std::size_t key = 0; held.any() && key < held.size(); ++key)
        if (held[key]) inputs_[count_++] = {static_cast<Action>(key), false};
    if (press) inputs_[count_++] = {*press, true};
}

Ticks pressIntervalOf(const Ruleset& rules, std::chrono::microseconds wanted) {
    const Ratio ticks = rules.clock.ticksPerSecond;
    const Ratio frames = rules.clock.framesPerSecond;
    const bool ticksAreFrames =
        ticks.numerator * frames.denominator <= frames.numerator * ticks.denominator;
    return std::max<Ticks>(rules.clock.ticksIn(wanted), ticksAreFrames ? 2 : 1);
}

} // namespace kickwell::bot
