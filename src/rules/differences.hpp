#pragma once

#include "engine/clock.hpp"
#include "engine/step_table.hpp"

#include <functional>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <type_traits>

namespace kickwell {

/// A value as text that is the same on every machine.
template <typename T>
[[nodiscard]] std::string spell(const T& value) {
    if constexpr (std::is_integral_v<T>) {
        return std::to_string(+value);
    } else if constexpr (std::is_enum_v<T>) {
        return std::to_string(static_cast<int>(value));
    } else if constexpr (std::is_same_v<T, Point>) {
        return spell(value.x) + ':' + spell(value.y);
    } else if constexpr (std::is_same_v<T, Ratio>) {
        return spell(value.numerator) + '/' + spell(value.denominator);
    } else if constexpr (std::is_same_v<T, std::chrono::microseconds>) {
        return spell(value.count());
    } else if constexpr (std::ranges::range<T>) {
        std::string text = "[";
        for (const auto& item : value) text += spell(item) + ',';
        return text + ']';
    } else {
        return value ? spell(*value) : "off";
    }
}

/// The lines "section.key=value" for the members of `values` that differ from their defaults.
template <typename Section>
class Differences {
public:
    Differences(std::set<std::string>& lines, std::string prefix, const Section& values,
                Section defaults = {})
        : lines_(&lines), prefix_(std::move(prefix)), values_(&values),
          defaults_(std::move(defaults)) {}

    /// `get` is a pointer to a member, or a function of the section.
    template <typename Get>
    Differences& add(const char* key, Get get) {
        return note(key, spell(std::invoke(get, *values_)), spell(std::invoke(get, defaults_)));
    }

    /// For a table whose first value also holds below its first key.
    template <typename Value>
    Differences& addSetting(const char* key, StepTable<Value> Section::* table) {
        return add(key, [table](const Section& section) { return changes(section.*table, true); });
    }

    /// For a table that gives nothing below its first key.
    template <typename Value>
    Differences& addReward(const char* key, StepTable<Value> Section::* table) {
        return add(key, [table](const Section& section) { return changes(section.*table, false); });
    }

    /// The keys at which a table's value really changes, each followed by that value.
    template <typename Value>
    [[nodiscard]] static std::vector<std::int64_t> changes(const StepTable<Value>& table,
                                                           bool firstHoldsBelow) {
        std::vector<std::int64_t> list{firstHoldsBelow ? table.nearest(-1) : Value{}};
        for (const auto& step : table.steps)
            if (static_cast<std::int64_t>(step.value) != list.back())
                list.insert(list.end(), {step.from, step.value});
        return list;
    }

private:
    Differences& note(const char* key, const std::string& value, const std::string& fallback) {
        if (value != fallback) lines_->insert(prefix_ + '.' + key + '=' + value);
        return *this;
    }

    std::set<std::string>* lines_;
    std::string prefix_;
    const Section* values_;
    Section defaults_;
};

} // namespace kickwell
