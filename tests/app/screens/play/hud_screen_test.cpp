#include "app/harness.hpp"

namespace kickwell::app {
namespace {

struct InventedMode : test::Harness {
    void playMode(const std::string& members) {
        folders.home.write("data/kickwell/modes/mine.json", R"({"name": "Mine", )" + members + '}');
        start({.into = Launch::Into::Game, .mode = "mine"});
        waitForTitle("Playing");
    }
};

TEST_CASE_FIXTURE(InventedMode,
                  "the goal of a tally, the lives and the grade are beside the board") {
    playMode(R"("tallies": ["hard_drops"], "goal": {"hard_drops": 3}, "lives": 2, "grades": ["Ace"],
                "triggers": [{"on": "lock", "add": {"hard_drops": 1}, "grade": "Ace"}])");
    press(Command::HardDrop);
    CHECK(shows("HARD DROPS 1 / 3"));
    CHECK(shows("LIVES 2"));
    CHECK(shows("GRADE Ace"));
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
                  "results say why a trigger ended the game; records show the ranking") {
    playMode(
        R"("tallies": ["drops"], "rank": ["most drops", "least holds"], "order": 0, "triggers": [
                  {"on": "lock", "add": {"drops": 7}},
                  {"on": "lock", "if": {"pieces": 2}, "end": "lose", "text": "One too many"}])");
    press(Command::HardDrop, Command::HardDrop);
    waitForTitle("Results");
    CHECK(shows("DROPS 14 Holds 0"));
    CHECK(shows("One too many"));
    press(Command::Back);
    CHECK(shows("YOUR BESTS · DROPS 1 14"));
    click("Records");
    CHECK(shows("DROPS HOLDS"));
}

} // namespace
} // namespace kickwell::app
