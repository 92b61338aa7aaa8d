#include "app/harness.hpp"
#include "match/hud_items.hpp"

namespace kickwell::app {
namespace {

struct InventedMode : test::Harness {
    /// Each piece fills a row of a well that is as wide as it is long.
    static constexpr std::string_view bars =
        R"("rules": {"board": {"width": 4}, "randomizer": {"replace": true, "type": "sequence", "sequence": ["I"]}})";

    [[nodiscard]] float heightOf(std::string_view text) const { return placeOf(text).height; }

    void playMode(const std::string& members, const std::string& rules = "guideline") {
        folders.home.write("data/kickwell/modes/mine.json", R"({"name": "Mine", )" + members + '}');
        start({.into = Launch::Into::Game, .rules = rules, .mode = "mine"});
        waitForTitle("Playing");
    }
};

TEST_CASE_FIXTURE(InventedMode,
                  "the goal of a tally, the lives and the grade are beside the board") {
    playMode(R"("tallies": ["hard_drops"], "goal": {"hard_drops": 3}, "lives": 2, "grades": ["Ace"],
                "triggers": [{"on": "lock", "add": {"hard_drops": 1}, "grade": "Ace"}])");
    press(Command::HardDrop);
    CHECK(shows("HARD DROPS 1 of 3"));
    CHECK(shows("LIVES 2"));
    CHECK(shows("GRADE Ace"));
}

TEST_CASE_FIXTURE(InventedMode, "a game names its mode and its rules") {
    playMode(R"("goal": {"lines": 5})");
    CHECK(shows("MINE Guideline"));
}

TEST_CASE_FIXTURE(InventedMode, "a goal of levels tells of the next stop before it") {
    playMode(R"("goal": {"level": 300}, "rules": {"levels": {"first": 120}})", "arcade");
    CHECK(shows("of 300 · stop 199"));
    playMode(R"("goal": {"level": 150}, "rules": {"levels": {"first": 120}})", "arcade");
    CHECK(shows("of 150"));
    CHECK_FALSE(shows("stop"));
}

TEST_CASE_FIXTURE(InventedMode, "a phase shows its text and the time that it has left") {
    playMode(R"("goal": {"pieces": 1}, "triggers": [{"on": "goal", "phase": "last_stand"}],
                "phases": [{"name": "last_stand", "text": "Hold on", "time": "20s"}])");
    press(Command::HardDrop);
    wait(std::chrono::milliseconds{5300});
    CHECK(shows("Hold on"));
    CHECK(shows("LAST STAND 0:14"));
}

TEST_CASE_FIXTURE(InventedMode, "each stage shows its name and its text") {
    playMode(R"("goal": {"pieces": 1}, "stages": [{"name": "First", "text": "Drop it."},
                                                  {"name": "Second", "text": "And again."}])");
    CHECK(shows("1 of 2 · First Drop it."));
    press(Command::HardDrop);
    waitUntil([this] { return shows("2 of 2 · Second And again.").found; });
}

TEST_CASE_FIXTURE(InventedMode,
                  "results say why a trigger ended the game, and records show the ranking") {
    playMode(
        R"("tallies": ["drops"], "rank": ["most drops", "least holds"], "order": 0, "triggers": [
                  {"on": "lock", "add": {"drops": 7}},
                  {"on": "lock", "if": {"pieces": 2}, "end": "lose", "text": "One too many"}])");
    press(Command::HardDrop, Command::HardDrop);
    waitForTitle("Results");
    CHECK_FALSE(shows("DROPS 14"));
    wait(std::chrono::seconds{1});
    CHECK(shows("DROPS 14 Holds 0"));
    CHECK(shows("One too many"));
    press(Command::Back);
    click("Play");
    CHECK(shows("YOUR BESTS · DROPS 1 14"));
    press(Command::Back);
    click("Records");
    CHECK(shows("DROPS HOLDS"));
}

TEST_CASE_FIXTURE(InventedMode, "the goal is three times as large as the other figures") {
    playMode(R"("goal": {"lines": 47}, "rank": "time")");
    CHECK(shows("LINES LEFT 47 of 47"));
    CHECK(heightOf("47") == doctest::Approx(3 * heightOf("0.00")).epsilon(0.05));
}

TEST_CASE_FIXTURE(InventedMode, "a combo's badge outlasts the callout, and goes when it breaks") {
    playMode(std::string{bars});
    for (int piece = 0; piece < 3; ++piece) {
        press(Command::HardDrop);
        wait(std::chrono::milliseconds{600});
    }
    CHECK(shows("Single"));
    wait(std::chrono::milliseconds{2000});
    CHECK_FALSE(shows("Single"));
    CHECK(shows("×2 Combo"));
    press(Command::TurnClockwise, Command::HardDrop);
    CHECK_FALSE(shows("Combo"));
}

TEST_CASE_FIXTURE(InventedMode, "a mode adds and removes items, and the player has the last word") {
    const std::string members = R"("hud": ["holds", "drought", "-time"])";
    playMode(members);
    press(Command::Hold);
    CHECK(shows("HOLDS 1"));
    CHECK(shows("I DROUGHT"));
    CHECK_FALSE(shows("TIME"));
    CHECK_FALSE(shows("FINESSE"));

    quit();
    writeSettings(R"({"show_finesse": true, "statistics": {"time": true, "drought": false}})");
    playMode(members);
    CHECK(shows("TIME"));
    CHECK(shows("FINESSE FAULTS 0"));
    CHECK_FALSE(shows("DROUGHT"));
}

TEST_CASE_FIXTURE(InventedMode, "a slip in a list of items is named") {
    playMode(R"("hud": ["drouhgt"])");
    CHECK(shows(R"(warning: unknown HUD item "drouhgt"; did you mean "drought"?)"));
}

TEST_CASE_FIXTURE(InventedMode, "every shipped list of items is sound") {
    start();
    for (const LoadedMode& loaded : context().loader.modes())
        for (const std::string& entry : loaded.mode->presentation.hud)
            CHECK(hudEntryProblem(entry, loaded.mode->tallies) == "");
}

TEST_CASE_FIXTURE(InventedMode, "the retro rules bring their own figures") {
    play("arcade");
    CHECK(shows("GRADE 9 Next at 400"));
    CHECK(shows("SECTIONS 100"));
    CHECK(placeOf("NEXT").bottom() < platform.size.y / 5);
    CHECK(placeOf("NEXT").right() < platform.size.x / 2);
    play("classic");
    CHECK(shows("QUAD RATE"));
    CHECK(shows("PIECES 0 0 0 0 0 0 0"));
}

TEST_CASE_FIXTURE(InventedMode, "the key bar fades after twenty pieces, unless it is to stay") {
    bool stays = false;
    SUBCASE("by default") {}
    SUBCASE("always") {
        stays = true;
        writeSettings(R"({"key_bar": "always"})");
    }
    playMode(R"("rules": {"board": {"height": 60}})");
    for (int piece = 0; piece < 19; ++piece) press(Command::HardDrop);
    wait(std::chrono::seconds{1});
    CHECK(shows("Hard drop"));
    press(Command::HardDrop);
    wait(std::chrono::seconds{1});
    CHECK(shows("Hard drop").found == stays);
}

} // namespace
} // namespace kickwell::app
