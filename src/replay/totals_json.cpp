#include "replay/totals_json.hpp"

#include "replay/state_json.hpp"
#include "replay/stored_values.hpp"

#include <utility>

namespace kickwell {
namespace {

constexpr std::array<std::pair<std::string_view, int Statistics::*>, 8> storedTotals{{
    {"pieces", &Statistics::pieces},
    {"keys", &Statistics::keys},
    {"holds", &Statistics::holds},
    {"attack", &Statistics::attack},
    {"garbage_cleared", &Statistics::garbageCleared},
    {"longest_combo", &Statistics::longestCombo},
    {"back_to_backs", &Statistics::backToBacks},
    {"perfect_clears", &Statistics::perfectClears},
}};

} // namespace

json::Value totalsJson(const SeatStart& start) {
    json::Value totals = json::Value::object({{"garbage_raised", start.garbageRaised}});
    for (const auto& [key, member] : storedTotals) totals.set(key, start.statistics.*member);
    json::Value& clears = totals.set("clears", json::Value::array());
    for (const auto& counts : start.statistics.clears) clears.push(json::Value::arrayOf(counts));
    if (start.mode) totals.set("mode", toJson(*start.mode));
    return totals;
}

void readTotals(const json::Field& field, SeatStart& start) {
    field.object([&start](json::Object& keys) {
        keys["garbage_raised"].read(start.garbageRaised, 0, maxStoredCount);
        for (const auto& [key, member] : storedTotals)
            keys[key].read(start.statistics.*member, 0, maxStoredCount);
        auto& clears = start.statistics.clears;
        const std::vector<json::Field> spins = keys["clears"].items(0, clears.size());
        for (std::size_t spin = 0; spin < spins.size(); ++spin) {
            const std::vector<json::Field> counts = spins[spin].items(0, clears[spin].size());
            for (std::size_t lines = 0; lines < counts.size(); ++lines)
                counts[lines].read(clears[spin][lines], 0, maxStoredCount);
        }
        start.mode = readSavedMode(keys["mode"]);
        keys.allowOtherKeys();
    });
}

} // namespace kickwell
