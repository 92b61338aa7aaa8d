#pragma once

#include "engine/step_table.hpp"
#include "json/reader.hpp"

#include <algorithm>
#include <map>

// Kinds of value that several sections of rulesets and modes share.
namespace kickwell {

/// A whole number, or `false` for none.
template <typename Integer>
void readOrOff(const json::Field& field, std::optional<Integer>& target, std::int64_t min,
               std::int64_t max) {
    if (field.value().isFalse())
        target.reset();
    else if (const auto value = field.integer64(min, max))
        target = static_cast<Integer>(*value);
}

/// A whole number from 0 to `max`, where `false` is 0.
void readAmount(const json::Field& field, int& target, int max);

/// A feature: `false` turns it off, `true` on with its defaults, and an object on with its keys.
template <typename Rules, typename ReadKeys>
void readFeature(const json::Field& field, std::optional<Rules>& target, ReadKeys readKeys) {
    if (field.value().isFalse())
        target.reset();
    else if (field.value().isTrue())
        target.emplace();
    else if (field.value().isObject())
        field.object([&](json::Object& object) { readKeys(object, target.emplace()); });
    else if (field)
        field.expected("true, false or an object, { ... }");
}

/// Of two fields that clash, `usual`, unless only `other` is in the last file to change `parent`:
/// the author of a variant can mend the variant, but not what it extends.
[[nodiscard]] json::Field toBlame(const json::Object& parent, const json::Field& usual,
                                  const json::Field& other);

/// Text that players will see, so it is limited and holds no control character.
void readLabel(const json::Field& field, std::string& target, std::size_t longest);

/// `name` and `description`.
void readTitle(json::Object& root, std::string& name, std::string& description);

/// A step table's entries, by their keys as numbers.
[[nodiscard]] std::map<int, json::Field> stepEntries(const json::Field& field);

/// A step table, or one value that holds from the key `from` on. `readValue` gives an optional.
template <typename Value, typename ReadValue>
void readSteps(const json::Field& field, StepTable<Value>& target, ReadValue readValue,
               int from = 0) {
    if (field.value().isArray())
        field.expected(R"(one value, or a table such as {"1": ..., "2": ...})");
    if (!field || field.value().isArray()) return;
    target.steps.clear();
    const auto entries =
        field.value().isObject() ? stepEntries(field) : std::map<int, json::Field>{{from, field}};
    for (const auto& [key, entry] : entries)
        if (const auto value = readValue(entry)) target.steps.push_back({key, *value});
}

/// The items of a list, which may be `false` for none.
[[nodiscard]] std::vector<json::Field> itemsOrOff(const json::Field& field, std::size_t max);

/// The indices of a list of `names`, each of which may be given once.
[[nodiscard]] std::vector<std::size_t> readDistinct(const json::Field& field,
                                                    const std::vector<std::string>& names,
                                                    std::string_view kind);

} // namespace kickwell
