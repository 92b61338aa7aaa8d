#include "rules/ruleset_layers.hpp"

#include "base/text.hpp"
#include "engine/names.hpp"
#include "rules/extends.hpp"
#include "rules/inherited_randomizer.hpp"
#include "rules/inherited_tables.hpp"
#include "rules/options/ruleset_options.hpp"
#include "rules/turn_names.hpp"
#include "json/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace kickwell {
namespace {

using json::Member;
using json::Value;

std::optional<std::string> normalStateName(std::string_view text) {
    const auto state = parseState(text);
    return state ? std::optional(std::string(stateNames.at(*state))) : std::nullopt;
}

void respellKeys(Value& object, std::optional<std::string> (*normal)(std::string_view),
                 json::Diagnostics& diagnostics) {
    std::set<std::string> seen;
    std::vector<Member> kept;
    for (Member& member : object.members()) {
        member.key = normal(member.key).value_or(member.key);
        if (seen.insert(member.key).second)
            kept.push_back(std::move(member));
        else
            diagnostics.error(
                member.keyPlace,
                fmt::format(
                    "duplicate key: this is {key} again, spelt another way; keep only one of them",
                    fmt::arg("key", inQuotes(member.key))));
    }
    object.members() = std::move(kept);
}

void flipTests(Value& tests) {
    for (Value& test : tests.items()) {
        Value* offset = test.isObject() ? test.find("offset") : &test;
        if (offset == nullptr || offset->items().size() != 2) continue;
        Value& y = offset->items().back();
        if (!y.isNumber() || y == Value(0)) continue;
        Value flipped =
            Value::number(y.text().starts_with('-') ? y.text().substr(1) : '-' + y.text());
        flipped.setPlace(y.place());
        y = std::move(flipped);
    }
}

void normaliseTable(Value& table, json::Diagnostics& diagnostics) {
    bool countsDown = false;
    json::Field(table["y_axis"], diagnostics).read(countsDown, {{"up", false}, {"down", true}});
    table.erase("y_axis");
    respellKeys(table, normalTurnName, diagnostics);
    if (Value* offsets = table.find("offsets")) respellKeys(*offsets, normalStateName, diagnostics);
    if (!countsDown) return;
    for (Member& entry : table.members()) {
        flipTests(entry.value);
        for (Member& row : entry.value.members()) flipTests(row.value);
    }
}

void dropReplacedTurns(Value& inherited, const Value& table) {
    const bool givesOffsets = !table["offsets"].isNull();
    const bool givesTurns = std::ranges::any_of(table.members(), [](const Member& entry) {
        return entry.key != "offsets" && !entry.value.isNull();
    });
    if (givesTurns) inherited.erase("offsets");
    if (givesOffsets || !table["*"].isNull())
        std::erase_if(inherited.members(),
                      [](const Member& entry) { return entry.key != "offsets"; });
}

/// Offsets serve every turn, so a list for just one of them takes the kicks from all the rest.
void warnOfLostOffsets(const Value& inherited, const Member& table,
                       json::Diagnostics& diagnostics) {
    const std::size_t quarterTurns = 2 * inherited["offsets"].members().size();
    const std::size_t given = table.value.members().size();
    if (given == 0 || given >= quarterTurns || table.value.find("offsets") != nullptr ||
        table.value.find("*") != nullptr)
        return;
    diagnostics.warning(table.keyPlace,
                        R"(this replaces the table's "offsets", so its other rotations lose their )"
                        R"(kicks; edit "offsets" instead, or add "*" for the other rotations)");
}

std::vector<std::size_t> rowLengthsOf(const Value& grid) {
    std::vector<std::size_t> lengths(grid.items().size());
    std::ranges::transform(grid.items(), lengths.begin(),
                           [](const Value& row) { return row.text().size(); });
    return lengths;
}

void dropReplacedGrids(Value& inherited, const Value& piece) {
    const Value& shape = piece["shape"];
    const Value& states = piece["states"];
    if (shape.isNull() && states.isNull()) return;
    inherited.erase(shape.isNull() ? "shape" : "states");

    // Corners were drawn for the old grid, and mean nothing on one of another size.
    const Value& grid = states.items().empty() ? shape : states.items().front();
    const Value& corners = inherited["spin_corners"];
    if (corners.isArray() && rowLengthsOf(corners) != rowLengthsOf(grid))
        inherited.erase("spin_corners");
}

/// Prepares the pieces or the kick tables of `base` for the entries of `section`.
void prepareSection(Value& base, Value& layer, const std::string& section,
                    void (*dropReplaced)(Value&, const Value&), json::Diagnostics& diagnostics) {
    constexpr std::size_t mostEntries = 256;
    if (layer[section].members().size() > mostEntries) {
        diagnostics.error(
            layer[section].place(),
            "there are far too many entries here; the limits are 64 pieces and 128 kick tables");
        layer.erase(section);
    }
    std::vector<std::string> names;
    for (const Member& entry : base[section].members()) names.push_back(entry.key);
    for (const Member& entry : layer[section].members()) {
        if (base[section].find(entry.key) != nullptr)
            dropReplaced(*base.find(section)->find(entry.key), entry.value);
        else if (entry.value.isNull())
            diagnostics.error(entry.keyPlace,
                              fmt::format("there is no {name} to remove; {advice}",
                                          fmt::arg("name", inQuotes(entry.key)),
                                          fmt::arg("advice", suggestion(entry.key, names))));
    }
}

} // namespace

void layRulesetOver(Value& base, Value layer, json::Diagnostics& diagnostics) {
    if (Value* tables = layer.find("kicks"))
        for (Member& table : tables->members()) normaliseTable(table.value, diagnostics);
    for (const Member& table : layer["kicks"].members())
        warnOfLostOffsets(base["kicks"][table.key], table, diagnostics);
    prepareSection(base, layer, "kicks", dropReplacedTurns, diagnostics);
    prepareSection(base, layer, "pieces", dropReplacedGrids, diagnostics);
    adaptRandomizer(base, layer);
    prepareTables(base, layer, rulesetOptions(), diagnostics);
    layOver(base, layer);
}

} // namespace kickwell
