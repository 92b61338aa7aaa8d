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

    // The match and replay suites play these.
    const std::set<std::string> plainModes{"marathon", "sprint", "ultra", "dig", "zen", "versus"};
    for (const LoadedMode& mode : loader.modes()) {
        if (plainModes.contains(mode.name)) continue;
        CAPTURE(mode.name);
        CHECK(outcomes.contains({mode.name, "won"}));
        CHECK((outcomes.contains({mode.name, "lost"}) || !mode.mode->gameOver));
    }
}

} // namespace kickwell
