#include "app/screens/practice/room.hpp"
#include "rules/ruleset_loader.hpp"

namespace kickwell::app {
namespace {

TEST_CASE("undo and redo go by piece and restore everything") {
    Room room;
    room.setUp({"XXX....XXX"}, "OIT");
    const auto start = room.everything();
    room.tap({Action::Hold, Action::Left, Action::Right, Action::HardDrop});
    const auto afterOne = room.everything();
    REQUIRE(room.engine().lines() == 1);
    REQUIRE(room.game().finesse().faults == 1);
    room.tap({Action::HardDrop, Action::Left});

    room.undo();
    CHECK(room.everything() == afterOne);
    room.undo();
    CHECK(room.everything() == start);
    room.redo();
    CHECK(room.everything() == afterOne);
    room.tap({Action::Right, Action::HardDrop});
    CHECK_FALSE(room.game().canRedo());
    room.retry();
    CHECK(room.everything() == start);
}

TEST_CASE("undo first takes back a hold, and a whole stroke of paint at once") {
    Room room;
    room.tap({Action::HardDrop});
    const auto before = room.everything();
    room.tap({Action::Hold});
    room.undo();
    CHECK(room.everything() == before);
    room.setBoard(boardFromGrid(room.engine().rules(), {"X........."}), false);
    room.setBoard(boardFromGrid(room.engine().rules(), {"XX........"}), true);
    room.undo();
    CHECK(room.everything() == before);
}

TEST_CASE("without gravity a piece waits, and under every ruleset can be locked and taken back") {
    for (const LoadedRuleset& loaded : RulesetLoader{}.rulesets()) {
        CAPTURE(loaded.name);
        Room room{loaded.name};
        const auto start = room.everything();
        for (Ticks left = ticksIn(*loaded.rules, std::chrono::seconds{3}); left > 0; --left)
            room.tick({});
        CHECK(room.everything() == start);
        room.tap({Action::HardDrop});
        CHECK(room.pieces() == 1);
        room.undo();
        CHECK(room.everything() == start);
    }
}

TEST_CASE("undo takes back two holds, and not the piece before them") {
    Room room{guidelineWith(R"("hold": "unlimited")")};
    room.tap({Action::HardDrop});
    const auto before = room.everything();
    room.tap({Action::Hold, Action::Hold});
    room.undo();
    CHECK(room.everything() == before);
}

TEST_CASE("a retry gives the piece as it first appeared, also where its state is dealt") {
    Room room{guidelineWith(R"("spawn": {"state": "random", "row": -2})")};
    for (const std::string_view queue : {"T", "J", "L", "S"}) {
        room.setUp({}, queue);
        const auto start = room.everything();
        room.tap({Action::HardDrop});
        room.retry();
        CHECK(room.everything() == start);
    }
}

TEST_CASE("a position can be retried after its ruleset is saved anew") {
    Room room;
    room.setUp({"XX........"}, "OIT");
    room.tap({Action::HardDrop});
    room.changeRules(guidelineWith(R"("board": {"width": 8})"));
    CHECK(room.pieces() == 1);
    room.retry();
    CHECK(room.grid() == json::Grid{"XX......"});
    CHECK(room.queue().starts_with("OIT"));
}

TEST_CASE("gravity stays as the player set it through an undo") {
    Room room;
    room.tap({Action::HardDrop});
    room.toggleGravity();
    room.undo();
    const int row = room.engine().piece()->at.y;
    for (int ticks = 0; ticks < 1500; ++ticks) room.tick({});
    CHECK(room.engine().piece()->at.y == row - 1);
}

TEST_CASE("a practice game that is over can be undone, or painted back to life") {
    Room room;
    while (!room.engine().over()) room.tap({Action::HardDrop});
    room.undo();
    CHECK(room.engine().piece());
    room.redo();
    REQUIRE(room.engine().over());
    room.setBoard(Board{room.engine().rules().board}, false);
    CHECK(room.engine().piece());
}

TEST_CASE("painting over a piece and erasing again costs no piece") {
    Room room;
    const std::string queue = room.queue();
    for (int stroke = 0; stroke < 3; ++stroke)
        room.setBoard(boardFromGrid(room.engine().rules(), json::Grid(40, ".XXXXXXXXX")), false);
    REQUIRE(room.engine().over());
    room.setBoard(Board{room.engine().rules().board}, false);
    CHECK(room.queue() == queue);
}

} // namespace
} // namespace kickwell::app
