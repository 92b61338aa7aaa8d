#include "bot/bot_files.hpp"

#include "engine/limits.hpp"
#include "files/shipped.hpp"
#include "json/parse.hpp"
#include "json/reader.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace kickwell::bot {
namespace {

constexpr double slowestTempoMilliseconds = 10'000;
constexpr int highestRate = 10'000;

json::Value parseShippedBotFile(std::string_view path) {
    const shipped::File file = shipped::read(path);
    return json::parse(file.bytes, file.name);
}

void readWeightSet(const json::Field& field, Weights& weights) {
    field.required().object([&](json::Object& set) {
        for (const WeightKey& key : weightKeys)
            set[key.name].read(weights.*key.member, -maxWeight, maxWeight);
    });
}

json::Value weightSetToJson(const Weights& weights) {
    json::Value set = json::Value::object();
    for (const WeightKey& key : weightKeys)
        if (weights.*key.member != 0) set.set(key.name, weights.*key.member);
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
    entry["pieces_per_second"].read(level.piecesPerSecond, 0, highestRate);
    entry["attack_per_minute"].read(level.attackPerMinute, 0, highestRate);
}

} // namespace

Temperaments readWeights(const json::Value& document) {
    Temperaments weights;
    json::Diagnostics diagnostics;
    json::readDocument(document, diagnostics, [&](json::Object& root) {
        for (const auto& [name, set] : temperamentKeys) {
            if (set == &Temperaments::swift && !root[name])
                weights.swift = weights.careful;
            else
                readWeightSet(root[name], weights.*set);
        }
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

std::vector<int> byStrength(const std::vector<Level>& levels) {
    std::vector<int> numbers(levels.size());
    std::iota(numbers.begin(), numbers.end(), 1);
    std::ranges::stable_sort(numbers, {},
                             [&levels](int number) { return levels[number - 1].attackPerMinute; });
    return numbers;
}

} // namespace kickwell::bot
