#include "store/match_records.hpp"

#include "store/corrections.hpp"
#include "store/left_games.hpp"
#include "store/stored_file.hpp"
#include "json/edit.hpp"
#include "json/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell {
namespace {

constexpr int mostMatchesCounted = 1'000'000;

using MatchEntry = std::pair<Matchup, MatchScore>;

std::optional<MatchEntry> readMatchEntry(const json::Value& value, json::Diagnostics& problems) {
    MatchEntry entry;
    json::Diagnostics own;
    json::Field{value, own}.required().object([&entry](json::Object& keys) {
        keys["bot_level"].required().read(entry.first.botLevel, 1, mostMatchesCounted);
        keys["bots"].read(entry.first.bots, 1, maxSeats - 1);
        keys["handicap"].read(entry.first.handicap, -fullHandicap, fullHandicap);
        keys["won"].read(entry.second.won, 0, mostMatchesCounted);
        keys["lost"].read(entry.second.lost, 0, mostMatchesCounted);
        keys.allowOtherKeys();
    });
    problems.append(own);
    return own.hasErrors() ? std::nullopt : std::optional{entry};
}

MatchRecords readMatchTable(const json::Value& table, json::Diagnostics& problems) {
    MatchRecords records;
    for (const json::Field& item : json::Field{table, problems}.items())
        if (const auto entry = readMatchEntry(item.value(), problems)) records.insert(*entry);
    return records;
}

} // namespace

std::optional<Matchup> matchupOf(const Recorder& recorder) {
    const Game& game = recorder.game();
    if (game.players() == 1 || recorder.entrant().isBot || !recorder.isReproducible() ||
        recorder.isResumed())
        return std::nullopt;
    const int level = recorder.entrant(1).botLevel;
    for (int seat = 1; seat < game.players(); ++seat)
        if (level == 0 || recorder.entrant(seat).botLevel != level ||
            game.lane(seat).hasForfeited())
            return std::nullopt;
    const auto& handicaps = game.setup().handicaps;
    return Matchup{level, game.players() - 1, handicaps[0] - handicaps[1]};
}

std::string matchTableKey(const LoadedRuleset& rules, const LoadedMode& mode) {
    return fmt::format("{}-{}", firstRecordKey(rules), fileIdentity(mode));
}

MatchRecords readMatchRecords(const StoredFile& file, const std::string& table) {
    const std::optional<StoredFile::Contents> contents = file.load();
    if (!contents) return {};
    json::Diagnostics problems;
    MatchRecords records = readMatchTable(contents->document["tables"][table], problems);
    file.report(problems, "That entry is left out.");
    return records;
}

MatchRecords readMatchRecords(const StoredFile& file) {
    MatchRecords sums;
    const std::optional<StoredFile::Contents> contents = file.load();
    if (!contents) return sums;
    json::Diagnostics problems;
    for (const json::Member& table : contents->document["tables"].members()) {
        for (const auto& [matchup, score] : readMatchTable(table.value, problems)) {
            MatchScore& sum = sums[matchup];
            sum = {std::min(mostMatchesCounted, sum.won + score.won),
                   std::min(mostMatchesCounted, sum.lost + score.lost)};
        }
    }
    file.report(problems, "That entry is left out.");
    return sums;
}

void enterMatch(const StoredFile& file, const std::string& table, const Matchup& matchup,
                const std::string& gameId, bool isWon) {
    file.rewrite([&](const StoredFile::Contents& old) {
        json::Value document = old.document;
        if (old.bytes.empty()) document.set("format", 1);
        json::Value& tables = file.partOf(document, "tables", json::Value::object(), old);
        json::Value& list = file.partOf(tables, table, json::Value::array(), old);
        json::Diagnostics ignored;
        MatchScore score;
        const auto found = std::ranges::find_if(list.items(), [&](const json::Value& item) {
            const std::optional<MatchEntry> entry = readMatchEntry(item, ignored);
            if (!entry || entry->first != matchup) return false;
            score = entry->second;
            return true;
        });
        json::Value& entry = found != list.items().end()
                                 ? *found
                                 : list.push(json::Value::object({{"bot_level", matchup.botLevel},
                                                                  {"bots", matchup.bots},
                                                                  {"handicap", matchup.handicap}}));
        if (entry["latest"].text() == gameId) return old.bytes;
        entry.set("won", std::min(mostMatchesCounted, score.won + (isWon ? 1 : 0)));
        entry.set("lost", std::min(mostMatchesCounted, score.lost + (isWon ? 0 : 1)));
        entry.set("latest", gameId);
        return old.bytes.empty() ? json::toPretty(document)
                                 : json::edited(old.bytes, old.document, document);
    });
}

} // namespace kickwell
