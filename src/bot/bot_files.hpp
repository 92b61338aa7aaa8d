#pragma once

#include "search/bot/level.hpp"
#include "search/bot/weights.hpp"
#include "json/value.hpp"

#include <vector>

// The files of data/bots. Whatever reads them throws `json::Error` if they are wrong.
namespace kickwell::bot {

[[nodiscard]] Temperaments readWeights(const json::Value& document);
[[nodiscard]] json::Value toJson(const Temperaments& weights);

/// Exactly `levelCount` levels, by number.
[[nodiscard]] std::vector<Level> readLevels(const json::Value& document);

[[nodiscard]] Temperaments shippedWeights();
[[nodiscard]] std::vector<Level> shippedLevels();

/// The levels' numbers, weakest first.
[[nodiscard]] std::vector<int> byStrength(const std::vector<Level>& levels);

} // namespace kickwell::bot
