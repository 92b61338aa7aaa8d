#include "replay/checksum.hpp"
#include "replay/position_json.hpp"
#include "replay/stored_values.hpp"
#include "replay/totals_json.hpp"
#include "replay/tracks.hpp"

#include <fmt/format.h>

namespace kickwell {
namespace {

json::Value playerJson(const PlayerSummary& player) {
    json::Value document = json::Value::object({{"name", player.name},
                                                {"score", player.score},
                                                {"lines", player.lines},
                                                {"level", player.level},
                                                {"pieces", player.pieces},
                                                {"keys", player.keys},
                                                {"wins", player.wins}});
    if (player.isBot) document.set("bot", true);
    if (player.botLevel > 0) document.set("bot_level", player.botLevel);
    if (player.hasForfeited) document.set("forfeited", true);
    if (player.handicap > 0) document.set("handicap", player.handicap);
    return document;
}

json::Value summaryJson(const ReplaySummary& summary) {
    json::Value players = json::Value::array();
    for (const PlayerSummary& player : summary.players) players.push(playerJson(player));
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
                                                {"seed", fmt::to_string(setup.seed)},
                                                {"countdown_ticks", setup.countdown},
                                                {"endless", setup.endless}});
    if (setup.level) document.set("level", *setup.level);
    if (setup.rounds) document.set("rounds", *setup.rounds);
    if (setup.start) document.set("start", toJson(*setup.start, *setup.rules));
    if (setup.firstStage > 0) document.set("first_stage", setup.firstStage);
    if (setup.stageCount) document.set("stage_count", *setup.stageCount);
    if (replay.isTakenOver) document.set("taken_over", true);
    if (setup.mode.players == 1) return document;
    document.set("flight_ticks", setup.flight);
    document.set("targeting", targetingNames[indexOf(setup.targeting)]);
    document.set("match_revision", setup.revision);
    return document;
}

json::Value seatsJson(const Replay& replay) {
    json::Value seats = json::Value::array();
    for (std::size_t seat = 0; seat < replay.seats.size(); ++seat) {
        json::Value& entry = seats.push(json::Value::object());
        entry.set("handling", toJson(replay.setup.handling[seat]));
        if (const int handicap = replay.setup.handicaps[seat]; handicap > 0)
            entry.set("handicap", handicap);
        if (seat < replay.setup.seatStarts.size()) {
            const SeatStart& start = replay.setup.seatStarts[seat];
            entry.set("start", toJson(start.position, *replay.setup.rules));
            entry.set("start_wins", start.wins);
            entry.set("start_totals", totalsJson(start));
        }
        writeTracks(entry, replay.seats[seat], replay);
    }
    return seats;
}

} // namespace

std::string toText(const Replay& replay) {
    json::Value document = json::Value::object({{"format", replayFormat},
                                                {"summary", summaryJson(replay.summary)},
                                                {"engine_revision", replay.revision},
                                                {"rules", replay.rules.resolved},
                                                {"mode", replay.mode.resolved},
                                                {"setup", setupJson(replay)},
                                                {"ticks", replay.length}});
    if (!replay.hasWholeTracks) document.set("inputs_only", true);
    document.set("seats", seatsJson(replay));
    document.set("final_hash", replay.finalHash);
    document.set("checksum", checksumOf(document));

    // One member a line, but the summary shares the first with the format, for `peekSummary`.
    std::string text;
    for (const json::Member& member : document.members()) {
        if (!text.empty()) text += member.key == "summary" ? "," : ",\n";
        text += fmt::format(R"("{}":{})", member.key, json::toCompact(member.value));
    }
    return fmt::format("{{{}}}\n", text);
}

} // namespace kickwell
