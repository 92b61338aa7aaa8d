#include "app/screens/results/clear_counts.hpp"

#include "match/game_loader.hpp"
#include "support/player_folders.hpp"

#include <doctest/doctest.h>

#include <array>

namespace kickwell::app {
namespace {

TEST_CASE("the results call a spin by its piece, as play did") {
    const test::PlayerFolders folders;
    const auto file = folders.home.write("slot.json", R"({"goal": {"pieces": 1}, "stages": [
        {"board": ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], "queue": "T"}]})");
    const GameLoader loader;
    GameSetup setup;
    setup.handling[0].softDropFactor = 0;
    const LoadedMode mode = loader.mode(file.string());
    Recorder recorder{setup, loader.rulesFor(mode), mode};
    while (!recorder.game().engine().piece()) recorder.tick();
    for (const Action action :
         {Action::TurnClockwise, Action::SoftDrop, Action::TurnClockwise, Action::HardDrop})
        for (const bool pressed : {true, false}) {
            const std::array inputs{Input{action, pressed}};
            recorder.tick({inputs});
        }
    const std::vector<ClearCount> clears = clearCountsOf(recorder);
    REQUIRE(clears.size() == 1);
    CHECK(clears[0].name == "T-spin Double");
    CHECK(clears[0].count == 1);
}

} // namespace
} // namespace kickwell::app
