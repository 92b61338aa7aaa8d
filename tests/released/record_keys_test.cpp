#include "released/release.hpp"

#include "match/game_loader.hpp"

#include <doctest/doctest.h>

namespace kickwell::test {
namespace {

bool isMode(const json::Value& line) { return line["kind"].text() == "mode"; }

std::string keyOfSource(const json::Value& line) {
    const json::Value& source = line["source"];
    return isMode(line) ? modeFromResolved(source).recordKey
                        : rulesetFromResolved(source).recordKey;
}

std::string keyOfShippedFile(const json::Value& line) {
    const GameLoader loader(std::nullopt);
    const std::string& name = line["name"].text();
    return isMode(line) ? loader.mode(name).recordKey : loader.ruleset(name).recordKey;
}

TEST_CASE("the rulesets, modes and examples of 1.0 keep their record keys") {
    const auto lines = releasedLines("record-keys.jsonl");
    CHECK(lines.size() == 165);
    for (const json::Value& line : lines) {
        INFO(line["kind"].text(), " ", line["name"].text());
        CHECK(keyOfSource(line) == line["key"].text());
    }
}

TEST_CASE("each file that 1.0 shipped is still shipped, with the same record key") {
    int shipped = 0;
    for (const json::Value& line : releasedLines("record-keys.jsonl")) {
        if (line["from"].text() != "shipped") continue;
        INFO(line["kind"].text(), " ", line["name"].text());
        // A corrected file has a new key, which its players' records follow.
        const bool isCorrected = line["name"].text() == "srs-plus";
        CHECK(keyOfShippedFile(line) == (isCorrected ? "83e8348f0f9cc50c" : line["key"].text()));
        ++shipped;
    }
    CHECK(shipped == 16);
}

} // namespace
} // namespace kickwell::test
