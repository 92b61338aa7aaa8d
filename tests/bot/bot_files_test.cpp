#include "bot/bot_files.hpp"
#include "json/parse.hpp"

#include <doctest/doctest.h>

namespace kickwell::bot {

TEST_CASE("the bot's weights survive writing and reading") {
    const Temperaments weights = shippedWeights();
    CHECK(weights.bold.attack > 0);
    CHECK(weights.careful.cavity < 0);
    CHECK(readWeights(json::parse(json::toPretty(toJson(weights)), "copy.json")) == weights);
}

TEST_CASE("weights without a swift set play carefully under strong gravity") {
    const Temperaments weights = readWeights(
        json::parse(R"({"bold": {}, "steady": {}, "careful": {"cavity": -7}})", "w.json"));
    CHECK(weights.swift.cavity == -7);
}

TEST_CASE("a wrong file of the bot's is refused with its place") {
    const auto weightsFrom = [](std::string_view text) {
        return readWeights(json::parse(text, "w.json"));
    };
    CHECK_THROWS_WITH_AS(weightsFrom(R"({"bold": {"bump": 1.5}, "steady": {}, "careful": {}})"),
                         doctest::Contains("w.json:1:19: error"), json::Error);
    CHECK_THROWS_WITH_AS(weightsFrom(R"({"bold": {}})"), doctest::Contains("careful"), json::Error);
    CHECK_THROWS_AS(static_cast<void>(readLevels(json::parse(R"({"levels": []})", "l.json"))),
                    json::Error);
}

TEST_CASE("each of the bot's levels thinks more and plays faster than the last") {
    const std::vector<Level> levels = shippedLevels();
    REQUIRE(std::ssize(levels) == levelCount);
    const std::vector<int> order = byStrength(levels);
    CHECK(order == std::vector{1, 2, 3, 4, 6, 7, strongestLevel});
    for (std::size_t index = 1; index < levels.size(); ++index) {
        const Level& weaker = levels[order[index - 1] - 1];
        const Level& level = levels[order[index] - 1];
        CHECK(level.piecesPerSecond > weaker.piecesPerSecond);
        CHECK(level.name != weaker.name);
        CHECK(level.effort.nodes > weaker.effort.nodes);
        CHECK(level.effort.error <= weaker.effort.error);
        CHECK(level.tempo.reaction < weaker.tempo.reaction);
    }
}

} // namespace kickwell::bot
