#pragma once

#include <vector>

namespace kickwell {

/// Values keyed by a number, such as a level or a count of lines, each of which holds from its key
/// until the next. In JSON it is an object such as {"1": 100, "4": 800}, or one value for all keys.
template <typename Value>
struct StepTable {
    struct Step {
        int from = 0;
        Value value{};

        friend bool operator==(const Step&, const Step&) = default;
    };

    std::vector<Step> steps; ///< In rising order of key.

    [[nodiscard]] static StepTable constant(Value value) { return {{{0, value}}}; }

    /// For settings by level: below the first key, the first value holds.
    [[nodiscard]] Value nearest(int key) const {
        return valueAt(key, steps.empty() ? Value{} : steps.front().value);
    }

    /// For rewards: below the first key, there is none.
    [[nodiscard]] Value earned(int key) const { return valueAt(key, Value{}); }

    friend bool operator==(const StepTable&, const StepTable&) = default;

private:
    [[nodiscard]] Value valueAt(int key, Value value) const {
        for (const Step& step : steps) {
            if (step.from > key) break;
            value = step.value;
        }
        return value;
    }
};

} // namespace kickwell
