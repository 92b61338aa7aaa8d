#pragma once

#include "engine/clock.hpp"
#include "engine/step_table.hpp"

#include <chrono>
#include <cstdint>
#include <ranges>
#include <set>
#include <string>
#include <type_traits>
#include <vector>

// Stored records depend on this text, so no line of it ever changes. It spells members in their
// internal form and enumerators by number: add those at the end.
namespace kickwell::options {

[[nodiscard]] std::string spellPair(std::int64_t first, char between, std::int64_t second);
[[nodiscard]] std::string spellList(const std::vector<std::string>& items);

/// A value as text that is the same on every machine.
template <typename T>
[[nodiscard]] std::string spell(const T& value) {
    if constexpr (std::is_integral_v<T>) {
        return std::to_string(+value);
    } else if constexpr (std::is_enum_v<T>) {
        return std::to_string(static_cast<int>(value));
    } else if constexpr (std::is_same_v<T, Point>) {
        return spellPair(value.x, ':', value.y);
    } else if constexpr (std::is_same_v<T, Ratio>) {
        return spellPair(value.numerator, '/', value.denominator);
    } else if constexpr (std::is_same_v<T, std::chrono::microseconds>) {
        return spell(value.count());
    } else if constexpr (std::ranges::range<T>) {
        std::vector<std::string> items;
        items.reserve(value.size());
        for (const auto& item : value) items.push_back(spell(item));
        return spellList(items);
    } else {
        return value ? spell(*value) : "off";
    }
}

/// The value `below` a table, then each key at which it really changes, with the new value.
template <typename Value>
[[nodiscard]] std::string spellChanges(const StepTable<Value>& table, Value below) {
    std::vector<std::int64_t> list{static_cast<std::int64_t>(below)};
    for (const auto& step : table.steps)
        if (const auto value = static_cast<std::int64_t>(step.value); value != list.back())
            list.insert(list.end(), {step.from, value});
    return spell(list);
}

/// The lines "path=value" for all that differs from its default, whose hash is a record key.
class KeyLines {
public:
    /// `root` is the section that top-level values are put in.
    KeyLines(std::string root, const Clock& clock) : root_(std::move(root)), clock_(clock) {}

    void add(std::string line) { lines_.insert(std::move(line)); }
    void add(const std::string& path, const std::string& value);
    /// Adds a line unless the two spellings are the same.
    void compare(const std::string& path, const std::string& value, const std::string& usual);

    /// For a member that no row describes.
    template <typename Section, typename T>
    void compare(const std::string& section, const char* key, const Section& values,
                 T Section::* member) {
        static const Section usual{};
        if (values.*member != usual.*member) add(pathOf(section, key), spell(values.*member));
    }

    /// The clock in whose ticks the values are counted.
    [[nodiscard]] const Clock& clock() const { return clock_; }
    /// Sixteen hexadecimal digits.
    [[nodiscard]] std::string hash() const;

    [[nodiscard]] static std::string pathOf(const std::string& section, const std::string& key);

private:
    std::string root_;
    Clock clock_;
    std::set<std::string> lines_;
};

} // namespace kickwell::options
