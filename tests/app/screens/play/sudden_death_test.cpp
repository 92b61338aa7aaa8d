#include "app/screens/play/sudden_death.hpp"
#include "kickwell/load.hpp"
#include "match/game.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace kickwell::app {
namespace {

/// A round of three, under the usual rules with these changes.
Game afterSuddenDeath(std::string_view changes) {
    Game game{{.rules = parseRuleset(fmt::format(
                   R"({{"extends": "guideline", "clock": {{"tick": "1f"}}, {}}})", changes)),
               .mode = {.levelUp = false, .players = 3, .rounds = 2}}};
    std::array<SuddenDeath, 3> seats;
    const Ticks limit = ticksIn(game.rules(), std::chrono::minutes{6});
    while (game.status() == Game::Status::Playing && game.ticks() < limit) {
        TickInputs inputs;
        for (int seat = 0; seat < game.players(); ++seat)
            inputs.at(seat) = seats.at(seat).next(game.lane(seat));
        game.tick(inputs);
    }
    return game;
}

TEST_CASE("sudden death tops out without gravity, by whichever drop the rules have") {
    for (const std::string_view drops :
         {R"("hard_drop": true)", R"("hard_drop": false)",
          R"("hard_drop": false, "lock": {"delay": false})",
          R"("hard_drop": false, "soft_drop": {"fresh_press": true, "locks": true})",
          R"("hard_drop": false, "soft_drop": false, "sonic_drop": true)"}) {
        INFO(drops);
        const Game game = afterSuddenDeath(fmt::format(R"("gravity": false, {})", drops));
        CHECK(game.status() == Game::Status::BetweenRounds);
        CHECK(game.roundWinner().has_value());
        CHECK(game.referee().forfeits().none());
    }
}

TEST_CASE("sudden death ends a round in which every piece clears its line") {
    const Game game = afterSuddenDeath(R"("board": {"width": 4}, "attack": false,
        "pieces": {"J": null, "L": null, "O": null, "S": null, "T": null, "Z": null})");
    CHECK(game.status() != Game::Status::Playing);
    CHECK(game.referee().forfeits().count() == 2);
}

} // namespace
} // namespace kickwell::app
