#include "app/ui/game_view.hpp"
#include "app/ui/notices.hpp"
#include "kickwell/load.hpp"

#include <doctest/doctest.h>

namespace kickwell::app {
namespace {

TEST_CASE("notices that find no place on the screen wait for their turn") {
    Notices notices;
    const Time start;
    for (int number = 0; number < 6; ++number) notices.add(std::to_string(number));
    CHECK_FALSE(notices.expire(start));
    CHECK(notices.expire(start + std::chrono::seconds{10}));
    CHECK_FALSE(notices.expire(start + std::chrono::seconds{20}));
    CHECK(notices.expire(start + std::chrono::seconds{30}));
    CHECK_FALSE(notices.expire(start + std::chrono::seconds{40}));
}

TEST_CASE("a lost game that is retold from its placements has a title but no reason") {
    GameSetup setup;
    setup.rules = loadRuleset("guideline");
    Game game{setup};
    game.skipTick(Game::Status::Lost);
    CHECK(outcomeTitle(game) == "Game over");
}

} // namespace
} // namespace kickwell::app
