#include "store/records_json.hpp"

#include "replay/stored_values.hpp"

namespace kickwell {
namespace {

constexpr std::array<std::string_view, 4> rankNames{"none", "score", "time", "lines"};

json::Value resultsJson(const std::vector<GameResult>& results) {
    json::Value list = json::Value::array();
    for (const GameResult& result : results)
        list.push(json::Value::object({{"date", dateText(result.date)},
                                       {"won", result.won},
                                       {"time", toJson(result.time)},
                                       {"score", result.score},
                                       {"lines", result.lines},
                                       {"level", result.level},
                                       {"pieces", result.pieces},
                                       {"keys", result.keys},
                                       {"replay", result.replay}}));
    return list;
}

json::Value tableJson(const RecordTable& table) {
    json::Value splits = json::Value::array();
    for (const Moment& split : table.splits)
        splits.push(json::Value::array(
            {toJson(split.time), split.pieces, split.lines, split.score, split.garbageCleared}));
    return json::Value::object({{"rules", table.rules},
                                {"mode", table.mode},
                                {"rank", rankNames[indexOf(table.rank)]},
                                {"start_level", table.startLevel},
                                {"endless", table.endless},
                                {"played", table.played},
                                {"bests", resultsJson(table.bests)},
                                {"history", resultsJson(table.history)},
                                {"splits", splits}});
}

GameResult readGameResult(const json::Field& field) {
    GameResult result;
    field.object([&result](json::Object& keys) {
        readDate(keys["date"].required(), result.date);
        keys["won"].read(result.won);
        readTime(keys["time"].required(), result.time);
        keys["score"].required().read(result.score, 0, maxStoredScore);
        keys["lines"].required().read(result.lines, 0, maxStoredCount);
        keys["level"].read(result.level, 0, maxStoredCount);
        keys["pieces"].read(result.pieces, 0, maxStoredCount);
        keys["keys"].read(result.keys, 0, maxStoredCount);
        readLabel(keys["replay"], result.replay);
        keys.allowOtherKeys();
    });
    return result;
}

Moment readSplit(const json::Field& field) {
    Moment split;
    const std::vector<json::Field> values = field.items(5);
    if (values.empty()) return split;
    readTime(values[0], split.time);
    values[1].read(split.pieces, 0, maxStoredCount);
    values[2].read(split.lines, 0, maxStoredCount);
    values[3].read(split.score, 0, maxStoredScore);
    values[4].read(split.garbageCleared, 0, maxStoredCount);
    return split;
}

template <typename Entry>
std::vector<Entry> readSoundEntries(const json::Field& list, Entry (*read)(const json::Field&)) {
    std::vector<Entry> entries;
    for (const json::Field& item : list.items()) {
        const std::size_t errorsBefore = list.diagnostics().errorCount();
        Entry entry = read(item);
        if (item && list.diagnostics().errorCount() == errorsBefore)
            entries.push_back(std::move(entry));
    }
    return entries;
}

void readRecordTable(json::Object& keys, RecordTable& table) {
    readLabel(keys["rules"], table.rules);
    readLabel(keys["mode"], table.mode);
    if (const auto rank = keys["rank"].choice({rankNames.begin(), rankNames.end()}))
        table.rank = static_cast<Mode::Rank>(*rank);
    keys["start_level"].read(table.startLevel, 0, limits::maxLevel);
    keys["endless"].read(table.endless);
    keys["played"].read(table.played, 0, maxStoredCount);
    table.bests = readSoundEntries(keys["bests"], readGameResult);
    table.history = readSoundEntries(keys["history"], readGameResult);
    table.splits = readSoundEntries(keys["splits"], readSplit);
    keys.allowOtherKeys();
}

} // namespace

RecordTables readRecords(const json::Value& document, json::Diagnostics& diagnostics) {
    RecordTables tables;
    json::readDocument(document, diagnostics, [&tables](json::Object& root) {
        for (const json::Field& field : root["tables"].members())
            field.object([&](json::Object& keys) {
                RecordTable& table = tables[field.key()];
                table.key = field.key();
                readRecordTable(keys, table);
            });
        root.allowOtherKeys();
    });
    return tables;
}

void writeRecords(json::Value& document, const RecordTables& tables) {
    json::Value written = json::Value::object();
    for (const auto& [key, table] : tables)
        json::mergePatch(written.set(key, document["tables"][key]), tableJson(table));
    document.set("tables", std::move(written));
}

} // namespace kickwell
