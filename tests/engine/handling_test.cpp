#include "rig.hpp"

namespace kickwell::test {
namespace {

using namespace std::chrono_literals;

Rig oPieceAt(Point at, const Handling& handling, const std::string& base = "guideline") {
    return Rig{variant(base),
               {.piece = "O", .at = at, .queue = "OTI", .options = {.handling = handling}}};
}

/// The ticks, counted from the press, in which holding Right moves the piece. The press is sent
/// again in every tick, as a keyboard's repeat might, which must change nothing.
std::vector<Ticks> shiftTimes(Rig rig, Ticks length) {
    std::vector<Ticks> times;
    for (Ticks time = 0; time < length; ++time) {
        const int before = rig.corner().x;
        rig.tick({press(Action::Right)});
        if (rig.corner().x != before) times.push_back(time);
    }
    return times;
}

Ticks ticksUntilNextPiece(Rig& rig) {
    while (rig.locks() == 0) rig.tick();
    const Ticks lockedAt = rig.engine.now();
    while (!rig.engine.piece()) rig.tick();
    return rig.engine.now() - lockedAt;
}

} // namespace

TEST_CASE("automatic shifts come on the exact tick") {
    const Handling handling{.das = 100ms, .arr = 20ms};
    CHECK(shiftTimes(oPieceAt({0, 9}, handling), 150) == std::vector<Ticks>{0, 100, 120, 140});
    CHECK(shiftTimes(oPieceAt({0, 9}, handling, "arcade"), 18) ==
          std::vector<Ticks>{0, 15, 16, 17});
    CHECK(shiftTimes(oPieceAt({0, 9}, handling, "classic"), 30) ==
          std::vector<Ticks>{0, 16, 22, 28});
}

TEST_CASE("DAS counts from the real press, also around the end of the countdown") {
    const Rules rules = variant("guideline");
    for (const Ticks lead : {1, 40, 99}) {
        Rig rig{rules, {.queue = "O", .options = {.handling = {100ms, 0ms}, .countdown = 200}}};
        rig.wait(200 - lead);
        rig.tick({press(Action::Left)});
        rig.wait(99);
        CHECK(rig.corner().x == 4);
        rig.tick();
        CHECK(rig.corner().x == 0);
    }
}

TEST_CASE("shifts that are due happen before a hard drop in the same tick") {
    Rig rig = oPieceAt({4, 9}, {100ms, 0ms});
    rig.tick({press(Action::Left)});
    rig.wait(99);
    rig.tick({press(Action::HardDrop), release(Action::HardDrop), press(Action::HardDrop)});
    CHECK(rig.grid() == rows(4, "OO........"));
}

TEST_CASE("releasing the later of two directions goes back to the earlier") {
    Rig rig = oPieceAt({4, 9}, {100ms, 0ms});
    rig.tick({press(Action::Left)});
    rig.wait(100);
    rig.tick({press(Action::Right)});
    CHECK(rig.corner().x == 1);
    rig.tick({release(Action::Right)});
    rig.tick();
    CHECK(rig.corner().x == 0);
}

TEST_CASE("the DAS cut pauses a blocked DAS after a spawn") {
    Rig rig = oPieceAt({4, 9}, {.das = 100ms, .arr = 0ms, .dasCut = 30ms});
    rig.tick({press(Action::Left)});
    rig.wait(150);
    rig.tap(Action::HardDrop);
    rig.wait(29);
    CHECK(rig.corner().x == 4);
    rig.tick();
    CHECK(rig.corner().x == 0);
}

TEST_CASE("the DAS cut protects the next piece however far a held direction had charged") {
    for (const Ticks held : {20, 99, 100, 105}) {
        CAPTURE(held);
        Rig rig = oPieceAt({0, 9}, {.das = 100ms, .arr = 20ms, .dasCut = 70ms});
        rig.tick({press(Action::Right)});
        rig.wait(held - 1);
        rig.tap(Action::HardDrop);
        rig.wait(69);
        CHECK(rig.corner().x == 4);
        rig.wait(11);
        CHECK(rig.corner().x == 5);
    }
}

TEST_CASE("the DAS cut spares a direction that was first pressed between two pieces") {
    Rig rig{variant("guideline", R"("timing": {"entry_delay": "200ms"})"),
            {.queue = "OO", .options = {.handling = {.das = 100ms, .arr = 0ms, .dasCut = 70ms}}}};
    rig.tap(Action::HardDrop);
    rig.tick({press(Action::Left)});
    rig.wait(200);
    CHECK(rig.corner().x == 0);
}

TEST_CASE("at 20G a slide falls into a gap, whatever the tick, the DAS and the board's height") {
    for (const std::string rules :
         {R"("gravity": "20G")", R"("gravity": "20G", "clock": {"tick": "1f"})",
          R"("gravity": "20G", "clock": {"tick": "4ms"})",
          R"("gravity": "20G", "board": {"height": 30})"}) {
        for (const auto das : {0ms, 50ms}) {
            INFO(rules, ", DAS ", das.count());
            Rig rig{variant("guideline", rules),
                    {.board = rows(2, "XXXXXX..XX"),
                     .piece = "O",
                     .at = {5, 2},
                     .options = {.handling = {das, 0ms}}}};
            if (das > 0ms) rig.tap(Action::Left);
            rig.tick({press(Action::Right)});
            rig.wait(ticksIn(rig.engine.rules(), 100ms));
            CHECK(rig.corner() == Point{6, 0});
        }
    }
}

TEST_CASE("below 20G a slide crosses a gap") {
    Rig rig{variant("guideline", R"("gravity": "19G")"),
            {.board = rows(2, "XXXXXX..XX"),
             .piece = "O",
             .at = {4, 2},
             .options = {.handling = {0ms, 0ms}}}};
    rig.tick({press(Action::Right)});
    CHECK(rig.corner() == Point{8, 2});
}

TEST_CASE("the DAS cut leaves a piece that is still moving alone") {
    Rig rig = oPieceAt({0, 9}, {.das = 100ms, .arr = 20ms, .dasCut = 90ms});
    rig.tick({press(Action::Right)});
    rig.wait(105);
    rig.tap(cw);
    rig.wait(14);
    CHECK(rig.corner().x == 3);
}

TEST_CASE("the guard stops a hard drop just after a piece locked by itself, and only then") {
    Rig rig = oPieceAt({0, 0}, {.hardDropGuard = 50ms});
    rig.wait(510);
    rig.tap(Action::HardDrop);
    CHECK(rig.locks() == 1);
    rig.wait(50);
    rig.tap(Action::HardDrop);
    rig.tap(Action::HardDrop);
    CHECK(rig.locks() == 3);
}

TEST_CASE("soft drop is a multiple of gravity, or instant, and never locks") {
    Rig slow = oPieceAt({0, 15}, {.softDropFactor = 10});
    slow.tick({press(Action::SoftDrop)});
    slow.wait(350);
    CHECK(slow.corner().y == 11);

    Rig instant = oPieceAt({0, 15}, {.softDropFactor = 0});
    instant.tick({press(Action::SoftDrop)});
    CHECK(instant.corner().y == 0);
    instant.wait(400);
    CHECK(instant.locks() == 0);
    CHECK(instant.engine.score() == 15);
}

TEST_CASE("an instant soft drop scores during an instant slide too") {
    Rig rig = oPieceAt({4, 15}, {.das = {}, .arr = {}, .softDropFactor = 0});
    rig.tick({press(Action::SoftDrop), press(Action::Left)});
    rig.wait(2);
    CHECK(rig.corner() == Point{0, 0});
    CHECK(rig.engine.score() == 15);
}

TEST_CASE("a held hold key holds the new piece only with IHS") {
    for (const bool ihs : {false, true}) {
        Rig rig{variant("guideline"),
                {.queue = "TI", .options = {.handling = {.initialHold = ihs}, .countdown = 5}}};
        rig.tick({press(Action::Hold)});
        rig.wait(10);
        CHECK(rig.engine.held().has_value() == ihs);
        CHECK(stateOf(rig.engine).holdUsed == ihs);
        CHECK(rig.engine.rules().typeOf(stateOf(rig.engine).active.piece).name ==
              (ihs ? "I" : "T"));
    }
}

TEST_CASE("IRS starts from the ruleset's own spawn state, and is dropped when blocked") {
    const Rules rules = variant("arcade", R"("spawn": {"state": "2"})");
    for (const bool blocked : {false, true}) {
        Rig rig{rules,
                {.board = rows(blocked ? 18 : 0, "X.XXXXXXXX"),
                 .queue = "T",
                 .options = {.countdown = 2}}};
        if (blocked) {
            Board board = stateOf(rig.engine).board;
            board.set({4, 20}, Block{});
            Editor{rig.engine}.setBoard(board);
        }
        rig.tick({press(cw)});
        rig.wait(2);
        CHECK(!rig.engine.over());
        CHECK(rig.pieceState() == (blocked ? 2 : 3));
    }
}

TEST_CASE("one press turns a piece at most once, also across a hold in the same tick") {
    const Start start{.queue = "TL", .options = {.handling = {.initialRotation = true}}};
    for (const bool turnsFirst : {false, true}) {
        Rig rig{variant("guideline"), start};
        rig.tick({press(turnsFirst ? cw : Action::Hold), press(turnsFirst ? Action::Hold : cw)});
        rig.wait(5);
        CHECK(rig.pieceState() == 1);
    }
}

TEST_CASE("inputs act in press order, unless the ruleset fixes one") {
    const auto firstMove = [](const std::string& base, Action first, Action second) {
        Rig rig{variant(base), {.piece = "T", .at = {3, 9}}};
        rig.tick({press(first), press(second)});
        return rig.log.at(0).kind;
    };
    CHECK(firstMove("guideline", Action::Left, cw) == EventKind::Shifted);
    CHECK(firstMove("guideline", cw, Action::Left) == EventKind::Turned);
    CHECK(firstMove("arcade", Action::Left, cw) == EventKind::Turned);
    CHECK(firstMove("classic", cw, Action::Left) == EventKind::Shifted);
}

TEST_CASE("classic: Down stops shifting, pays at the lock, and must be pressed afresh") {
    Rig rig = oPieceAt({4, 6}, {}, "classic");
    rig.tick({press(Action::SoftDrop)});
    rig.wait(4);
    CHECK(rig.corner() == Point{4, 4});
    rig.tick({press(Action::Left)});
    rig.wait(20);
    CHECK(rig.corner() == Point{4, 4});

    rig.tick({release(Action::Left), release(Action::SoftDrop)});
    rig.tick({press(Action::SoftDrop)});
    rig.wait(40);
    CHECK(rig.engine.score() == 4);
    CHECK(rig.corner() == Point{4, 18});
}

TEST_CASE("classic: the charge is frozen between pieces") {
    Rig rig = oPieceAt({0, 0}, {}, "classic");
    rig.tick({press(Action::Left)});
    rig.tick({release(Action::Left)});
    Editor{rig.engine}.lock();
    rig.tick({press(Action::Right)});
    while (!rig.engine.piece()) rig.tick();
    rig.tick();
    CHECK(rig.corner().x == 5);
}

TEST_CASE("classic: the entry delay grows with the height of the lock") {
    // The pivot of an O is in its upper row.
    for (const auto& [stack, frames] :
         {std::pair{0, 10}, {1, 12}, {4, 12}, {5, 14}, {9, 16}, {13, 18}}) {
        Rig rig{variant("classic"),
                {.board = rows(stack, "X........."), .piece = "O", .at = {0, stack}}};
        CHECK(ticksUntilNextPiece(rig) == frames);
    }
}

TEST_CASE("arcade: a clear takes 41 frames, and then the entry delay 30") {
    Rig rig{variant("arcade"), {.board = {"..XXXXXXXX"}, .piece = "O"}};
    CHECK(ticksUntilNextPiece(rig) == 71);
}

TEST_CASE("in the small games a held soft drop ends with its piece") {
    for (const std::string name : {"oled", "pocket", "plain", "squares"}) {
        Rig rig{variant(name), {.options = {.handling = {.softDropFactor = 0}}}};
        rig.tick({press(Action::SoftDrop)});
        rig.wait(300);
        CHECK(rig.locks() == 0);
        rig.wait(2200);
        CHECK(rig.locks() == 1);
    }
}

} // namespace kickwell::test
