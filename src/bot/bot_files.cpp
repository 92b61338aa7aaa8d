#include "bot/bot_files.hpp"

#include "engine/limits.hpp"
#include "files/shipped.hpp"
#include "json/parse.hpp"
#include "json/reader.hpp"

#include <cmath>

namespace kickwell::bot {
namespace {

constexpr double slowestTempoMilliseconds = 10'000;

json::Value parseShippedBotFile(std::string_view path) {
    const shipped::File file = shipped::read(path);
    return json::parse(file.bytes, file.name);
}

void readWeightSet(const json::Field& field, Weights& weights) {
    field.required().object([&](json::Object& set) {
        for (const auto& [name, member] : weightKeys)
            set[name].read(weights.*member, -maxWeight, maxWeight);
    });
}

json::Value weightSetToJson(const Weights& weights) {
    json::Value set = json::Value::object();
    for (const auto& [name, member] : weightKeys) set.set(name, weights.*member);
    return set;
}

void readTempoTime(const json::Field& field, std::chrono::microseconds& time) {
    if (const auto duration = field.duration(slowestTempoMilliseconds))
        time = std::chrono::microseconds{std::llround(duration->milliseconds() * 1000)};
}

void readLevel(json::Object& entry, Level& level) {
    entry["name"].required().read(level.name);
    entry["description"].read(level.description);
    entry["nodes"].read(level.effort.nodes, 1, maxNodes);
    entry["previews"].read(level.effort.previews, 0, limits::maxPreviews);
    entry["error"].read(level.effort.error, 0, maxWeight);
    readTempoTime(entry["reaction"], level.tempo.reaction);
    readTempoTime(entry["press_interval"], level.tempo.pressInterval);
    entry["soft_drop_factor"].read(level.tempo.softDropFactor, 1, limits::maxFactor);
}

} // namespace

Temperaments readWeights(const json::Value& document) {
    Temperaments weights;
    json::Diagnostics diagnostics;
    json::readDocument(document, diagnostics, [&](json::Object& root) {
        for (const auto& [name, set] : temperamentKeys) readWeightSet(root[name], weights.*set);
    });
    diagnostics.throwIfErrors();
    return weights;
}

json::Value toJson(const Temperaments& weights) {
    json::Value document = json::Value::object({{"format", 1}});
    for (const auto& [name, set] : temperamentKeys)
        document.set(name, weightSetToJson(weights.*set));
    return document;
}

std::vector<Level> readLevels(const json::Value& document) {
    std::vector<Level> levels;
    json::Diagnostics diagnostics;
    json::readDocument(document, diagnostics, [&](json::Object& root) {
        for (const json::Field& item : root["levels"].required().items(levelCount, levelCount))
            item.object([&](json::Object& entry) { readLevel(entry, levels.emplace_back()); });
    });
    diagnostics.throwIfErrors();
    return levels;
}

Temperaments shippedWeights() { return readWeights(parseShippedBotFile("data/bots/weights.json")); }

std::vector<Level> shippedLevels() {
    return readLevels(parseShippedBotFile("data/bots/levels.json"));
}

} // namespace kickwell::bot
