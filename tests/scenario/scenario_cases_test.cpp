#include "scenario/scenario.hpp"

#include <doctest/doctest.h>

namespace kickwell {

TEST_CASE("every scenario in tests/cases gives what it expects") {
    ScenarioReader reader{nullptr, "tests/cases"};
    for (const std::string name :
         {"guideline", "srs-offsets", "srs-plus", "arcade", "classic", "small-games", "timing",
          "rotation-systems", "league", "handheld"}) {
        const std::string path = "tests/cases/" + name + ".jsonl";
        json::Diagnostics diagnostics;
        const std::string bytes = json::readBytes(path, diagnostics).value_or("");
        const std::vector<json::Value> documents = json::parseStream(bytes, path, diagnostics);
        CHECK(documents.size() > 30);
        for (const json::Value& document : documents) {
            const Scenario scenario = reader.read(document);
            REQUIRE(!scenario.expect.members().empty());
            checkExpectation(scenario.expect, playScenario(scenario), diagnostics);
        }
        CHECK_MESSAGE(diagnostics.empty(), diagnostics.text());
    }
}

} // namespace kickwell
