#include "base/path_text.hpp"
#include "replay/checksum.hpp"
#include "replay/format_1.hpp"
#include "replay/position_json.hpp"
#include "replay/stored_values.hpp"
#include "replay/totals_json.hpp"
#include "replay/tracks.hpp"
#include "json/parse.hpp"

#include <fmt/format.h>

#include <fstream>

namespace kickwell {
namespace {

constexpr json::Limits replayLimits{.bytes = maxReplayBytes};
constexpr std::size_t longestSummaryLine = 4096;

PlayerSummary readPlayerSummary(const json::Field& field) {
    PlayerSummary player;
    field.object([&player](json::Object& keys) {
        readLabel(keys["name"], player.name);
        keys["score"].read(player.score, 0, maxStoredScore);
        keys["lines"].read(player.lines, 0, maxStoredCount);
        keys["level"].read(player.level, 0, maxStoredCount);
        keys["pieces"].read(player.pieces, 0, maxStoredCount);
        keys["keys"].read(player.keys, 0, maxStoredCount);
        keys["wins"].read(player.wins, 0, maxStoredCount);
        keys["bot"].read(player.isBot);
        keys["bot_level"].read(player.botLevel, 0, maxStoredCount);
        keys["forfeited"].read(player.hasForfeited);
        keys["handicap"].read(player.handicap, 0, fullHandicap);
        keys.allowOtherKeys();
    });
    return player;
}

void readSummary(json::Object& keys, ReplaySummary& summary) {
    readDate(keys["date"].required(), summary.date);
    readLabel(keys["rules"], summary.rules);
    readLabel(keys["mode"], summary.mode);
    summary.outcome = static_cast<Outcome>(
        keys["outcome"].required().choice({outcomeNames.begin(), outcomeNames.end()}).value_or(0));
    readTime(keys["time"].required(), summary.time);
    for (const json::Field& item : keys["players"].required().items(1, maxSeats))
        summary.players.push_back(readPlayerSummary(item));
    keys.allowOtherKeys();
}

void readSeed(const json::Field& field, std::uint64_t& seed) {
    const json::Value number = json::Value::number(field.required().string().value_or("0"));
    json::Diagnostics problems;
    json::Field(number, problems).read(seed);
    if (problems.hasErrors()) field.expected("the digits of a seed");
}

void readReplaySetup(json::Object& keys, Replay& replay) {
    GameSetup& setup = replay.setup;
    readLabel(keys["rules_file"], replay.rules.name);
    readLabel(keys["mode_file"], replay.mode.name);
    readSeed(keys["seed"], setup.seed);
    keys["countdown_ticks"].read(setup.countdown, 0, maxReplayTicks);
    keys["endless"].read(setup.endless);
    setup.level = keys["level"].integer(0, limits::maxLevel);
    setup.rounds = keys["rounds"].integer(1, maxStoredCount);
    if (const json::Field start = keys["start"]) setup.start = readPosition(start, *setup.rules);
    const auto stages = static_cast<int>(setup.mode.stages.size());
    keys["first_stage"].read(setup.firstStage, 0, std::max(0, stages - 1));
    setup.stageCount = keys["stage_count"].integer(1, limits::maxStages);
    keys["taken_over"].read(replay.isTakenOver);
    keys["flight_ticks"].read(setup.flight, 0, replay.hasWholeTracks ? maxReplayTicks : 0);
    if (const auto rule = keys["targeting"].choice({targetingNames.begin(), targetingNames.end()}))
        setup.targeting = static_cast<Targeting>(*rule);
    keys["match_revision"].read(setup.revision, 1, maxStoredCount);
    keys.allowOtherKeys();
}

void readSeatStart(json::Object& keys, Replay& replay) {
    const json::Field start = keys["start"];
    if (!start) return;
    GameSetup& setup = replay.setup;
    if (setup.seatStarts.size() != replay.seats.size())
        start.error(R"(a seat can have a "start" only if those before it have one)");
    setup.seatStarts.push_back(
        {readPosition(start, *setup.rules),
         keys["start_wins"].integer(0, setup.roundsToWin() - 1).value_or(0)});
    readTotals(keys["start_totals"], setup.seatStarts.back());
}

void readReplaySeats(const json::Field& field, Replay& replay) {
    const auto players = static_cast<std::size_t>(replay.setup.mode.players);
    if (replay.summary.players.size() != players)
        field.error("the summary and the mode disagree on the number of players");
    for (const json::Field& item : field.required().items(players, players))
        item.object([&replay](json::Object& keys) {
            Handling& handling = replay.setup.handling[replay.seats.size()];
            keys["handling"].required().object(
                [&handling](json::Object& values) { readHandling(values, handling); });
            keys["handicap"].read(replay.setup.handicaps[replay.seats.size()], 0, fullHandicap);
            readSeatStart(keys, replay);
            replay.seats.push_back(readTracks(keys, replay));
            keys.allowOtherKeys();
        });
}

void requireIntact(const json::Value& document) {
    json::Diagnostics diagnostics;
    if (!json::checkFormat(document, diagnostics, replayFormat)) diagnostics.throwIfErrors();
    const json::Value& stored = document["checksum"];
    if (!stored.isString())
        throw json::Error(document.place(), R"(this is not a whole replay: it has no "checksum")");
    if (stored.text() != checksumOf(document))
        throw json::Error(stored.place(), "the replay has been altered or damaged: its checksum "
                                          "does not match its contents");
}

} // namespace

ReplaySummary summaryFrom(const json::Value& document) {
    ReplaySummary summary;
    json::Diagnostics diagnostics;
    json::readDocument(
        document, diagnostics,
        [&summary](json::Object& root) {
            root["summary"].required().object(
                [&summary](json::Object& keys) { readSummary(keys, summary); });
            root.allowOtherKeys();
        },
        replayFormat);
    diagnostics.throwIfErrors();
    if (isFormat1(document)) migrateFromFormat1(summary);
    return summary;
}

Replay replayFrom(const json::Value& document) {
    requireIntact(document);
    Replay replay{.summary = summaryFrom(document)};
    if (isFormat1(document)) migrateFromFormat1(replay);
    json::Diagnostics diagnostics;
    json::readDocument(
        document, diagnostics,
        [&](json::Object& root) {
            root["engine_revision"].required().read(replay.revision, 1, maxStoredCount);
            root["ticks"].required().read(replay.length, 0, maxReplayTicks);
            root["final_hash"].required().read(replay.finalHash);
            if (root["inputs_only"].boolean().value_or(false)) replay.hasWholeTracks = false;
            const json::Field rules = root["rules"].required();
            const json::Field mode = root["mode"].required();
            diagnostics.throwIfErrors();

            replay.rules = rulesetFromResolved(rules.value());
            replay.mode = modeFromResolved(mode.value());
            replay.setup.rules = replay.rules.rules;
            replay.setup.mode = modeUnder(replay.mode, replay.rules);
            root["setup"].required().object(
                [&replay](json::Object& keys) { readReplaySetup(keys, replay); });
            readReplaySeats(root["seats"], replay);
            root.allowOtherKeys();
        },
        replayFormat);
    diagnostics.throwIfErrors();
    return replay;
}

Replay parseReplay(std::string_view bytes, const std::string& name) {
    json::Diagnostics diagnostics;
    const auto document = json::parse(bytes, name, diagnostics, replayLimits);
    // Advice on mending the syntax would mislead here, since nobody writes a replay by hand.
    if (!document && bytes.size() <= maxReplayBytes) {
        const int line = diagnostics.all().back().line;
        diagnostics = {};
        diagnostics.fileError(
            name,
            fmt::format("this is not a whole replay: it is cut short or damaged at line {line}",
                        fmt::arg("line", line)));
    }
    if (!document || diagnostics.hasErrors()) throw json::Error(diagnostics);
    return replayFrom(*document);
}

Replay readReplay(const std::filesystem::path& path) {
    json::Diagnostics diagnostics;
    const auto bytes = json::readBytes(path, diagnostics, replayLimits);
    if (!bytes) throw json::Error(diagnostics);
    return parseReplay(*bytes, pathText(path));
}

std::optional<ReplaySummary> peekSummary(const std::filesystem::path& path) {
    std::array<char, longestSummaryLine> line{};
    std::ifstream file(path, std::ios::binary);
    if (!file.getline(line.data(), line.size())) return std::nullopt;
    try {
        return summaryFrom(json::parse(std::string(line.data()) + '}', pathText(path)));
    } catch (const json::Error&) {
        return std::nullopt;
    }
}

} // namespace kickwell
