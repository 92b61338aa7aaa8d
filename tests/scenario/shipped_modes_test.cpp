#include "scenario/scenario.hpp"
#include "json/parse.hpp"

#include <doctest/doctest.h>

#include <set>
#include <string>
#include <utility>

namespace kickwell {

TEST_CASE("the shipped modes are won and lost as their scenarios expect") {
    const std::string path = "tests/cases/modes.jsonl";
    const GameLoader loader(std::nullopt);
    ScenarioReader reader{nullptr, "tests/cases", loader};
    json::Diagnostics diagnostics;
    std::set<std::pair<std::string, std::string>> outcomes;
    for (const json::Value& document :
         json::parseStream(json::readBytes(path, diagnostics).value_or(""), path, diagnostics)) {
        const Scenario scenario = reader.read(document);
        checkExpectation(scenario.expect, playScenario(scenario), diagnostics);
        outcomes.emplace(document["mode"].text(), scenario.expect["outcome"].text());
    }
    CHECK_MESSAGE(diagnostics.empty(), diagnostics.text());

    for (const LoadedMode& loaded : loader.modes()) {
        CAPTURE(loaded.name);
        const Mode& mode = *loaded.mode;
        // A scenario has one player, so a match is won in tests/replays/matches-2.
        const bool hasGoal = mode.goal.isRace() || mode.goal.time;
        CHECK(outcomes.contains({loaded.name, "won"}) == hasGoal);
        CHECK(outcomes.contains({loaded.name, mode.gameOver ? "lost" : ""}));
    }
}

} // namespace kickwell
