#include "engine/rig.hpp"
#include "match/game.hpp"

namespace kickwell::test {

TEST_CASE("each packet of an attack reaches the opponent as an attack of its own") {
    // Every hard drop is a perfect clear of one line.
    const Rules rules = variant("league", R"("board": {"width": 4}, "attack": {"clear": {"1": 2}},
        "pieces": {"J": null, "L": null, "O": null, "S": null, "T": null, "Z": null})");
    Game game{{.rules = rules, .mode = {.players = 2}}};
    const std::array tap{press(Action::HardDrop), release(Action::HardDrop)};
    TickInputs inputs;
    inputs.front() = tap;
    game.tick(inputs);

    std::vector<int> packets;
    for (const Attack& attack : game.lane(0).attacks()) packets.push_back(attack.rows);
    CHECK(packets == std::vector{2, 5});
    CHECK(stateOf(game.engine(1)).garbage.waiting() == 7);
}

} // namespace kickwell::test
