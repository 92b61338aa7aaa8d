#include "kickwell/load.hpp"
#include "match/notation.hpp"
#include "rig.hpp"

#include <algorithm>

namespace kickwell::test {
namespace {

Bitboard randomStack(const BoardSize& size, Random& random) {
    Bitboard stack{size};
    for (int y = 0; y < 8; ++y) stack.setRow(y, random.next() & random.next() & stack.fullRow());
    return stack;
}

/// What a turn comes to, in terms that do not depend on how the ruleset is written.
struct TurnOutcome {
    std::vector<Point> cells;
    int test = 0;
    bool rises = false;
    Spin spin = Spin::None;

    friend bool operator==(const TurnOutcome&, const TurnOutcome&) = default;
};

TurnOutcome outcomeOf(const Ruleset& rules, const Bitboard& stack, const Piece& piece, Turn turn) {
    const Movement movement{rules, stack};
    const auto turned = movement.fits(piece) ? movement.tryTurn(piece, turn) : std::nullopt;
    if (!turned) return {};
    return {cellsOf(rules, turned->piece), turned->kick->number, turned->kick->rises,
            movement.spinOf(*turned)};
}

/// Returns how often each test of a turn won.
std::array<int, 6> checkSameTurns(const Ruleset& first, const Ruleset& second) {
    std::array<int, 6> wins{};
    Random random{7};
    for (int round = 0; round < 12'000; ++round) {
        const Bitboard stack = randomStack(first.board, random);
        const std::string& name = first.pieces[random.below(pieceCount(first))].name;
        const int state = random.below(4);
        const Point corner{random.below(10), random.below(8)};
        const Turn turn = allTurns.at(random.below(2));
        const TurnOutcome outcome =
            outcomeOf(first, stack, pieceAt(first, name, state, corner), turn);
        REQUIRE(outcome == outcomeOf(second, stack, pieceAt(second, name, state, corner), turn));
        ++wins.at(outcome.test);
    }
    return wins;
}

/// The centre-column rule and the kicks of ARS, written out apart from any table.
std::optional<Piece> arikaTurn(const Ruleset& rules, const Bitboard& stack, const Piece& piece,
                               Turn turn) {
    const Movement movement{rules, stack};
    const std::string& name = rules.typeOf(piece).name;
    const Piece turned{piece.id, rules.typeOf(piece).stateAfter(piece.state, turn), piece.at};
    if (movement.fits(turned)) return turned;
    if (name == "I") return std::nullopt;
    if (name.find_first_of("JLT") == 0 && piece.state % 2 == 0) {
        std::vector<Point> blocked = cellsOf(rules, turned);
        std::erase_if(blocked, [&](Point cell) { return !stack.isFilled(cell); });
        if (std::ranges::max(blocked, {}, &Point::y).x == piece.at.x + 1) return std::nullopt;
    }
    for (const Point kick : {oneRight, oneLeft})
        if (movement.fits(turned.movedBy(kick))) return turned.movedBy(kick);
    return std::nullopt;
}

Rules floorKicks() { return loadRuleset("docs/examples/floor-kicks.json"); }

} // namespace

TEST_CASE("srs-offsets and guideline agree on random stacks, spins included") {
    for (const int wins : checkSameTurns(*variant("guideline"), *variant("srs-offsets")))
        CHECK(wins > 10);
}

TEST_CASE("a table with y downward gives the same game once it says so") {
    const Rules up = variant("plain", R"("pieces": {"T": {"kicks": "t"}},
        "kicks": {"t": {"*": [[0, 0], [1, -1], [0, 2]]}})");
    const Rules down = variant("plain", R"("pieces": {"T": {"kicks": "t"}},
        "kicks": {"t": {"y_axis": "down", "*": [[0, 0], [1, 1], [0, -2]]}})");
    const auto wins = checkSameTurns(*up, *down);
    CHECK(wins[2] > 10);
    CHECK(wins[3] > 10);
}

TEST_CASE("arcade matches ARS for each piece, state and direction") {
    const Rules rules = variant("arcade");
    Random random{11};
    int kicks = 0;
    for (int round = 0; round < 30'000; ++round) {
        const Bitboard stack = randomStack(rules->board, random);
        const Movement movement{*rules, stack};
        const auto id = static_cast<PieceId>(random.below(7));
        const auto state =
            static_cast<std::uint8_t>(random.below(4) % rules->pieces[id].states.size());
        const Piece piece{id, state, {random.below(12) - 2, random.below(9)}};
        if (!movement.fits(piece)) continue;
        const Turn turn = allTurns.at(random.below(2));
        const auto turned = movement.tryTurn(piece, turn);
        REQUIRE((turned ? std::optional{turned->piece} : std::nullopt) ==
                arikaTurn(*rules, stack, piece, turn));
        kicks += turned && turned->kick->number > 1 ? 1 : 0;
    }
    CHECK(kicks > 300);
}

TEST_CASE("floor kicks: a grounded I stands up, once a piece") {
    Rig rig{floorKicks(), {.piece = "I", .at = {3, 0}}};
    Editor editor{rig.engine};
    editor.setGravity(false);
    rig.tap(cw);
    CHECK(rig.corner() == Point{5, 0});
    CHECK(rig.all(EventKind::Turned).back().amount == 3);
    rig.tap(cw);
    editor.lower(5);
    rig.tap(cw);
    CHECK(rig.pieceState() == 0);
}

TEST_CASE("floor kicks: an airborne I does not kick") {
    Rig rig{floorKicks(), {.piece = "I", .at = {3, 1}}};
    rig.tap(cw);
    CHECK(rig.pieceState() == 0);
}

TEST_CASE("floor kicks: an upright I kicks only off something that it touches") {
    Rig touching{floorKicks(), {.piece = "I", .state = 1, .at = {0, 5}}};
    touching.tap(cw);
    CHECK(touching.corner() == Point{0, 7});

    Rig apart{floorKicks(), {.piece = "I", .state = 1, .at = {1, 5}}};
    apart.tap(cw);
    CHECK(apart.pieceState() == 1);
}

TEST_CASE("floor kicks: a T climbs out of a notch, and locks after one more turn") {
    Rig rig{floorKicks(), {.board = {"XXXX.XXXXX"}, .piece = "T", .state = 1, .at = {3, 0}}};
    rig.tap(cw);
    CHECK(rig.pieceState() == 2);
    CHECK(rig.corner() == Point{3, 1});
    CHECK(rig.locks() == 0);
    rig.tap(cw);
    Editor{rig.engine}.lower(5);
    rig.tick();
    CHECK(rig.locks() == 1);
}

TEST_CASE("after an upward kick a piece keeps its row for a whole gravity interval") {
    Rig rig{variant("plain", R"("pieces": {"T": {"kicks": "t"}}, "kicks": {"t": {"*": [[0, 1]]}})"),
            {.piece = "T", .at = {3, 10}}};
    rig.wait(900);
    rig.tap(cw);
    const Point kicked = rig.corner();
    rig.wait(998);
    CHECK(rig.corner() == kicked);
    rig.tick();
    CHECK(rig.corner() == kicked + oneDown);
}

TEST_CASE("after an upward kick a held soft drop also waits a whole interval") {
    Rig rig{variant("plain", R"("pieces": {"T": {"kicks": "t"}}, "kicks": {"t": {"*": [[0, 1]]}})"),
            {.piece = "T", .at = {3, 10}}};
    rig.tick({press(Action::SoftDrop)});
    rig.wait(45); // Of the 50 ms that a row takes.
    rig.tap(cw);
    const Point kicked = rig.corner();
    rig.wait(49);
    CHECK(rig.corner() == kicked);
    rig.tick();
    CHECK(rig.corner() == kicked + oneDown);
}

TEST_CASE("a sideways kick does not restart the gravity timer") {
    Rig rig{variant("guideline"), {.piece = "T", .state = 1, .at = {0, 10}}};
    rig.wait(900);
    rig.tap(ccw);
    CHECK(rig.all(EventKind::Turned).back().amount == 2);
    const Point kicked = rig.corner();
    rig.wait(99);
    CHECK(rig.corner() == kicked + oneDown);
}

TEST_CASE("holding soft drop never changes whether a turn succeeds") {
    const Rules rules = variant("guideline");
    for (const std::string name : {"I", "J", "L", "S", "T", "Z"}) {
        for (const Action turn : {cw, ccw}) {
            Rig free{rules, {.piece = name, .at = {3, 0}}};
            Rig dropping = free;
            dropping.tick({press(Action::SoftDrop)});
            dropping.tap(turn);
            free.tap(turn);
            REQUIRE(dropping.all(EventKind::Turned).size() == 1);
            CHECK(dropping.all(EventKind::Turned)[0].piece ==
                  free.all(EventKind::Turned).at(0).piece);
        }
    }
}

TEST_CASE("a full T-spin with a gap under it is no mini, and the next piece starts clean") {
    Rig rig{variant("guideline"),
            {.board = {"XX........", "X...XXXXXX", "XX.XXXXXXX", "XX.XXXXXXX"},
             .piece = "T",
             .state = 1,
             .at = {2, 1},
             .queue = "T"}};
    rig.tap(cw);
    rig.tap(Action::HardDrop);
    CHECK(rig.lastLock().spin == Spin::Full);
    CHECK(rig.lastLock().lines == 2);
    CHECK(stateOf(rig.engine).active.spin == Spin::None);
    rig.tap(Action::HardDrop);
    CHECK(rig.lastLock().spin == Spin::None);
}

TEST_CASE("the fifth kick makes a mini full") {
    // The T ends pointing right with its pivot at (1, 1), and its front corner (2, 0) open.
    const json::Grid board{"XX........", "X.........", "X.X.......", "X.........", "X........."};
    for (const std::string name : {"guideline", "srs-offsets"}) {
        const Rules rules = variant(name);
        const TurnOutcome outcome = outcomeOf(*rules, boardFromGrid(*rules, board).bits(),
                                              pieceAt(*rules, "T", 0, {1, 3}), Turn::Clockwise);
        CHECK(outcome.test == 5);
        CHECK(outcome.spin == Spin::Full);
    }
}

} // namespace kickwell::test
