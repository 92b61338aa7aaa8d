#include "app/harness.hpp"

#include <doctest/doctest.h>

namespace kickwell::app {
namespace {

using namespace std::chrono_literals;

struct OwnMode : test::Harness {
    void writeMode(const std::string& members) const {
        folders.home.write("data/kickwell/modes/mine.json",
                           R"({"name": "Mine", "order": 0, )" + members + '}');
    }
    const Ruleset& gameRules() { return *context().gameRules->rules; }
};

TEST_CASE_FIXTURE(OwnMode, "a mode's own ruleset is offered first, and another can be asked for") {
    writeMode(R"("ruleset": "classic", "rules": {"previews": 3})");
    start();
    press(Command::Confirm, Command::MenuUp);
    CHECK(shows("3 next"));
    press(Command::Confirm);
    CHECK(isAt("Mine"));
    CHECK(shows("Classic"));
    press(Command::MenuDown, Command::MenuRight);
    CHECK(shows("Arcade"));
    press(Command::Confirm);
    CHECK(gameRules().name == "Arcade");
    CHECK(gameRules().previews == 3);
    CHECK(context().settings.rules == "guideline");
}

TEST_CASE_FIXTURE(OwnMode, "a ruleset that is asked for at launch wins over the mode's") {
    writeMode(R"("ruleset": "classic", "rules": {"previews": 3})");
    Launch launch{.into = Launch::Into::Game, .rules = "arcade", .mode = "mine"};
    start(launch);
    CHECK(gameRules().name == "Arcade");
    quit();
    launch.prefersModeRuleset = true;
    start(launch);
    CHECK(gameRules().name == "Classic");
    CHECK(gameRules().previews == 3);
}

TEST_CASE_FIXTURE(OwnMode, "a mode's rules and its ruleset are reloaded on save") {
    const auto writeRuleset = [this](const std::string& members) {
        folders.home.write("data/kickwell/rulesets/own.json",
                           R"({"extends": "guideline", )" + members + '}');
    };
    writeRuleset(R"("previews": 1)");
    writeMode(R"("ruleset": "own")");
    start({.into = Launch::Into::Game, .prefersModeRuleset = true, .mode = "mine"});
    wait(4s);
    CHECK(shows("HOLD"));
    writeMode(R"("ruleset": "own", "rules": {"hold": false})");
    wait(1s);
    CHECK_FALSE(shows("HOLD"));
    writeRuleset(R"("previews": 2)");
    wait(1s);
    CHECK(gameRules().previews == 2);
    writeMode(R"("ruleset": "own", "rules": {"hold": 3})");
    wait(1s);
    CHECK(shows("mine.json, line 1"));
    CHECK(gameRules().hold == HoldRule::Off);
}

TEST_CASE_FIXTURE(OwnMode, "a mode whose rules do not fit says why, and does not start") {
    writeMode(R"("rules": {"pieces": {"Q": null}})");
    start();
    press(Command::Confirm, Command::MenuUp, Command::Confirm);
    CHECK(shows("to remove"));
    CHECK(isAt("Modes"));
}

} // namespace
} // namespace kickwell::app
