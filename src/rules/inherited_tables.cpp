#include "rules/inherited_tables.hpp"

#include "rules/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace kickwell {
namespace {

using options::Form;

/// The keys that have a value.
std::set<int> levelsOf(const json::Value& table) {
    std::set<int> levels;
    for (const json::Member& entry : table.members())
        if (const auto level = stepKey(entry.key); level && !entry.value.isNull())
            levels.insert(*level);
    return levels;
}

/// Each value seems to hold until the file's own next key, but inherited entries come between.
void warnOfSurvivors(const json::Value& inherited, const json::Member& table,
                     json::Diagnostics& diagnostics) {
    const std::set<int> given = levelsOf(table.value);
    const std::set<int> theirs = levelsOf(inherited);
    // One who removes entries knows that the others stay.
    if (given.empty() || given.size() != table.value.members().size() || theirs.empty() ||
        *given.begin() > *theirs.begin())
        return;
    const auto survivor =
        std::ranges::find_if(theirs, [&given](int level) { return !given.contains(level); });
    if (survivor == theirs.end()) return;
    diagnostics.warning(table.keyPlace,
                        fmt::format("this table is merged with the inherited one, whose entry for "
                                    "level {level} and any others stay in force; add \"replace\": "
                                    "true to drop them, or \"replace\": false to keep them",
                                    fmt::arg("level", *survivor)));
}

} // namespace

void prepareTables(json::Value& base, json::Value& layer, const std::vector<options::Option>& keys,
                   json::Diagnostics& diagnostics) {
    for (json::Member& member : layer.members()) {
        const options::Option* option = options::findOption(keys, member.key);
        if (option == nullptr || !member.value.isObject()) continue;
        json::Value none;
        json::Value& inherited = base.find(member.key) != nullptr ? *base.find(member.key) : none;
        const auto table = std::ranges::find_if(option->syntax, &Form::isTable);
        const bool isTable = table != option->syntax.end();
        // The keys of the others are names, and a piece may be called "replace".
        if (!isTable && option->keys().empty()) continue;
        const json::Field replace(member.value["replace"], diagnostics);
        if (replace.boolean().value_or(false))
            inherited = {};
        else if (!replace && isTable && table->type == Form::Type::ByLevel)
            warnOfSurvivors(inherited, member, diagnostics);
        member.value.erase("replace");
        if (!isTable) prepareTables(inherited, member.value, option->keys(), diagnostics);
    }
}

} // namespace kickwell
