#include "replay/checksum.hpp"
#include "replay/position_json.hpp"
#include "replay/stored_values.hpp"
#include "replay/tracks.hpp"

namespace kickwell {
namespace {

json::Value summaryJson(const ReplaySummary& summary) {
    json::Value players = json::Value::array();
    for (const PlayerSummary& player : summary.players)
        players.push(json::Value::object({{"name", player.name},
                                          {"score", player.score},
                                          {"lines", player.lines},
                                          {"level", player.level},
                                          {"pieces", player.pieces},
                                          {"keys", player.keys},
                                          {"wins", player.wins}}));
    return json::Value::object({{"date", dateText(summary.date)},
                                {"rules", summary.rules},
                                {"mode", summary.mode},
                                {"outcome", outcomeNames[indexOf(summary.outcome)]},
                                {"time", toJson(summary.time)},
                                {"players", players}});
}

json::Value setupJson(const Replay& replay) {
    const GameSetup& setup = replay.setup;
    // The seed is text because many JSON tools round a number of 64 bits.
    json::Value document = json::Value::object({{"rules_file", replay.rules.name},
                                                {"mode_file", replay.mode.name},
                                                {"seed", std::to_string(setup.seed)},
                                                {"countdown_ticks", setup.countdown},
                                                {"endless", setup.endless}});
    if (setup.level) document.set("level", *setup.level);
    if (setup.rounds) document.set("rounds", *setup.rounds);
    if (setup.start) document.set("start", toJson(*setup.start, *setup.rules));
    return document;
}

json::Value seatsJson(const Replay& replay) {
    json::Value seats = json::Value::array();
    for (std::size_t seat = 0; seat < replay.seats.size(); ++seat) {
        json::Value& entry = seats.push(json::Value::object());
        entry.set("handling", toJson(replay.setup.handling[seat]));
        writeTracks(entry, replay.seats[seat], *replay.setup.rules);
    }
    return seats;
}

} // namespace

std::string toText(const Replay& replay) {
    json::Value document = json::Value::object({{"format", 1},
                                                {"summary", summaryJson(replay.summary)},
                                                {"engine_revision", replay.revision},
                                                {"rules", replay.rules.resolved},
                                                {"mode", replay.mode.resolved},
                                                {"setup", setupJson(replay)},
                                                {"ticks", replay.length}});
    document.set("seats", seatsJson(replay));
    document.set("final_hash", replay.finalHash);
    document.set("checksum", checksumOf(document));

    // One member a line, but the summary shares the first with the format, for `peekSummary`.
    std::string text;
    for (const json::Member& member : document.members()) {
        if (!text.empty()) text += member.key == "summary" ? "," : ",\n";
        text += '"' + member.key + "\":" + json::toCompact(member.value);
    }
    return '{' + text + "}\n";
}

} // namespace kickwell
