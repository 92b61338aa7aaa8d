#include "app/screens/practice/painting.hpp"
#include "app/screens/practice/room.hpp"
#include "rules/ruleset_loader.hpp"

namespace kickwell::app {
namespace {

TEST_CASE("in training a fault is counted, the piece comes back, and the better keys show") {
    Room room;
    room.setUp({}, "TI");
    room.toggleTraining();
    room.tap({Action::Left, Action::Left, Action::Left, Action::HardDrop});
    CHECK(room.pieces() == 0);
    CHECK(room.game().finesse().faults == 1);
    CHECK(room.notes().at(0).text == "Better: DAS left, drop.");
    CHECK(room.notes().at(0).cells.front() == Point{0, 0});
    room.tap({Action::Left, Action::HardDrop});
    CHECK(room.pieces() == 1);
    CHECK(room.notes().empty());
}

TEST_CASE("in training the better keys begin with the hold that was taken back") {
    Room room;
    room.setUp({}, "IT");
    room.toggleTraining();
    room.tap({Action::Hold, Action::Left, Action::Right, Action::HardDrop});
    CHECK(room.notes().at(0).text == "Better: hold, drop.");
}

TEST_CASE("the hint's thread is asked again after a hold") {
    Room room;
    room.setUp({}, "TSSSSS");
    room.askForHint();
    room.finishSearches();
    room.tap({Action::Hold});
    room.finishSearches();
    CHECK(room.notes().at(0).text == "Put S in the outline.");
}

TEST_CASE("the hint's thread points at the place that clears four lines") {
    Room room;
    room.setUp(json::Grid(4, "XXXXXXXXX."), "IOOOOO");
    room.askForHint();
    room.finishSearches();
    CHECK(room.notes().at(0).cells == std::vector<Point>{{9, 0}, {9, 1}, {9, 2}, {9, 3}});
}

TEST_CASE("the solver's thread finds a clear, whose guide follows play and undo") {
    Room room;
    room.setUp({"XXXX....XX", "XXXX....XX"}, "OOSSSS");
    room.toggleSolver();
    room.finishSearches();
    CHECK(room.notes().at(0).title == "Perfect clear: 1 of 2");
    room.tap({Action::Left, Action::Left, Action::HardDrop});
    CHECK_FALSE(room.hasStep());
    room.undo();
    room.playStep();
    CHECK(room.notes().at(0).title == "Perfect clear: 2 of 2");
    room.playStep();
    CHECK(room.grid().empty());
}

TEST_CASE("the solver's thread looks past the previews, can be cancelled, and says if there is no "
          "clear") {
    Room room;
    room.toggleSolver();
    room.toggleSolver();
    CHECK_FALSE(room.isSearching());
    CHECK(room.notes().empty());
    room.playSolution();
    CHECK(room.pieces() >= 5);
    CHECK(room.grid().empty());

    room.setUp({"X........."}, "");
    room.toggleSolver();
    room.finishSearches();
    CHECK(room.notes().at(0).title == "No perfect clear");
}

TEST_CASE(
    "a drill's thread deals an opening that can be cleared, and help keeps it from counting") {
    Room room;
    room.toggleDrill();
    room.finishSearches();
    const json::Grid opening = room.grid();
    REQUIRE_FALSE(opening.empty());
    room.undo();
    CHECK(room.grid() == opening);
    CHECK(room.drill()->counts());
    room.playSolution();
    CHECK(room.drill()->stage() == DrillRun::Stage::Cleared);
    CHECK(room.drill()->streak() == 0);
    room.undo();
    room.redo();
    while (!room.isSearching()) room.tick({});
    room.finishSearches();
    CHECK(room.drill()->stage() == DrillRun::Stage::Trying);
    CHECK(room.drill()->counts());
}

TEST_CASE("the solver's thread says when gravity leaves no time for a clear that fits") {
    Room room(parseRuleset(R"({"extends": "arcade", "gravity": "20G", "lock": {"delay": "4f"}})"));
    room.setUp({"..XXXXXXXX", "..XXXXXXXX"}, "OSSSSSSSS");
    room.toggleGravity();
    room.toggleSolver();
    room.finishSearches();
    CHECK(room.notes().at(0).text.starts_with("The pieces fit, but"));
}

TEST_CASE("the hint's thread answers under rules in which a piece takes hours to lock") {
    Room room(guidelineWith(R"("board": {"width": 40, "height": 90, "buffer": 10},
        "gravity": "1440min", "hard_drop": false, "handling": {"soft_drop": "60s"})"));
    room.askForHint();
    room.finishSearches();
    CHECK(room.notes().at(0).title == "Hint");
}

TEST_CASE("the solver's thread looks ahead to a height that whole pieces can fill") {
    Room room(parseRuleset(R"({"board": {"width": 4}, "previews": 0, "hold": false,
                               "pieces": {"I5": {"states": [["X", "X", "X", "X", "X"]]}}})"));
    room.playSolution();
    CHECK(room.engine().lines() == 5);
}

TEST_CASE("a drill notices a hopeless try at once, and only that") {
    Room room;
    room.toggleDrill();
    room.finishSearches();
    room.toggleSolver();
    room.finishSearches();
    while (room.hasStep()) {
        room.playStep();
        room.finishSearches();
        CHECK(room.drill()->stage() != DrillRun::Stage::Hopeless);
    }
    room.newGame();
    room.finishSearches();
    // Piled up in the middle, two pieces stand too high.
    for (int piece = 0; piece < 2; ++piece) {
        while (!room.engine().piece()) room.tick({});
        room.tap({Action::TurnClockwise, Action::HardDrop});
        room.finishSearches();
    }
    REQUIRE(room.drill()->pieces() > 2);
    CHECK(room.drill()->stage() == DrillRun::Stage::Hopeless);
    room.retry();
    CHECK(room.drill()->stage() == DrillRun::Stage::Trying);
}

TEST_CASE("a drill's streak grows by clears at the first try, and ends at a miss or a skip") {
    DrillRun drill;
    const auto clearOne = [&] {
        drill.askForNext();
        drill.open(2);
        drill.noteLock(false, 1);
        drill.noteLock(true, 2);
    };
    clearOne();
    clearOne();
    drill.noteLock(true, 2);
    CHECK(drill.streak() == 2);
    drill.askForNext();
    drill.open(2);
    SUBCASE("a miss") { drill.noteLock(false, 2); }
    SUBCASE("a skip") { drill.askForNext(); }
    CHECK(drill.streak() == 0);
}

TEST_CASE("a position and a whole game go out as fumen and come back") {
    Room room;
    room.setUp({"XX........"}, "OIT");
    room.tap({Action::HardDrop, Action::HardDrop, Action::Hold});
    Room other;
    other.paste("https://example.org/?" + room.positionAsFumen());
    CHECK(other.grid() == room.grid());
    CHECK(other.queue() == room.queue());
    CHECK(other.engine().held() == room.engine().held());

    other.paste(room.gameAsFumen());
    CHECK(other.notes().at(0).title == "Page 1 of 3");
    CHECK(other.notes().at(0).cells.size() == 4);
    CHECK(other.queue().starts_with("OI"));
    CHECK_FALSE(other.hasPage(-1));
    other.turnPage(1);
    other.turnPage(1);
    CHECK(other.grid() == room.grid());
    CHECK_FALSE(other.hasPage(1));
}

TEST_CASE("playing a page's piece turns the page, and undo turns it back") {
    Room author;
    author.setUp({}, "OIT");
    author.tap({Action::HardDrop, Action::HardDrop});
    Room room;
    room.paste(author.gameAsFumen());
    room.tap({Action::Left, Action::HardDrop});
    CHECK(room.notes().back().title == "Page 1 of 3");
    room.undo();
    room.tap({Action::HardDrop});
    CHECK(room.notes().back().title == "Page 2 of 3");
    CHECK(room.notes().back().cells.size() == 4);
    room.undo();
    CHECK(room.notes().back().title == "Page 1 of 3");
    room.redo();
    room.tap({Action::HardDrop});
    CHECK(room.notes().back().title == "Page 3 of 3");
    CHECK(room.queue() == author.queue());
}

TEST_CASE("a page that draws another stack is set up when play turns to it") {
    std::array<fumen::Page, 2> pages{};
    pages[0].piece = {'O', 0, {4, 0}};
    pages[1].field[0].fill(8);
    pages[1].field[1][0] = 8;
    Room room;
    room.paste(fumen::encode(pages));
    room.tap({Action::HardDrop});
    CHECK(room.grid() == json::Grid{"X........."});
}

TEST_CASE("the fumen of a whole game ends with the position as it now is") {
    Room room;
    room.tap({Action::HardDrop, Action::Hold});
    room.setBoard(boardFromGrid(room.engine().rules(), {"XX........"}), false);
    Room other;
    other.paste(room.gameAsFumen());
    other.turnPage(1);
    CHECK(other.grid() == room.grid());
    CHECK(other.queue() == room.queue());
}

TEST_CASE("the words after a quiz keep their spaces") {
    Room room;
    room.paste(fumen::encode(std::array{fumen::Page{.comment = "#Q=[](T)I;Mind the\ngap"}}));
    CHECK(room.notes().at(0).text == "Mind the gap");
}

TEST_CASE("a fumen's comment shows, and one that will not do changes nothing") {
    const std::string code = fumen::encode(std::array{fumen::Page{.comment = "Mind the gap"}});
    Room room;
    room.paste(code);
    CHECK_THROWS_AS(room.paste("v115@!"), fumen::Error);
    CHECK(room.notes().at(0).text == "Mind the gap");

    Room wide{"pentomino"};
    CHECK_THROWS_AS(wide.paste(code), fumen::Error);
    CHECK(wide.notes().empty());
}

TEST_CASE("the room opens on the very moment of another game, and retry gives the piece back") {
    Engine moment{loadRuleset("pentomino")};
    const Piece spawned = *moment.piece();
    Editor{moment}.lower(5);
    PracticeRoom room{moment, {}, 0};
    CHECK(room.engine().piece() == moment.piece());
    room.retry();
    CHECK(room.engine().piece() == spawned);
}

void useAnyTool(Room& room, Random& random, const std::shared_ptr<const Ruleset>& otherRules) {
    const Ruleset& rules = room.engine().rules();
    const auto anyPiece = [&] { return static_cast<PieceId>(random.below(pieceCount(rules))); };
    const auto anyCell = [&] {
        return Point{random.below(rules.board.width), random.below(rules.board.rows())};
    };
    Board board = stateOf(room.engine()).board;
    paintLine(board, anyCell(), anyCell(),
              random.below(2) == 0 ? std::optional{Block{}} : std::nullopt);
    switch (random.below(24)) {
    case 0: room.undo(); break;
    case 1: room.redo(); break;
    case 2: room.retry(); break;
    case 3: room.newGame(); break;
    case 4: room.setBoard(board, random.below(2) == 0); break;
    case 5: room.setPieces({anyPiece(), anyPiece()}, anyPiece()); break;
    case 6: room.toggleGravity(); break;
    case 7: room.toggleTraining(); break;
    case 8: room.toggleSolver(); break;
    case 9: room.playStep(); break;
    case 10: room.toggleDrill(); break;
    case 11: room.askForHint(); break;
    case 12: room.changeRules(otherRules); break;
    case 13:
    case 14:
    case 15: room.tap({Action::HardDrop}); break;
    default: room.tap({static_cast<Action>(random.below(actionNames.size()))});
    }
    room.update();
}

TEST_CASE("tools and their threads, in any order and on odd rules, leave undo and redo exact") {
    std::string manyPieces = R"("pieces": {"dot": {"states": [["X"]]})";
    for (int piece = 8; piece < limits::maxPieces; ++piece)
        manyPieces += ", \"P" + std::to_string(piece) + R"(": {"states": [["XX"]]})";
    const std::array odd{
        guidelineWith(R"("board": {"width": 40}, "hold": false, "previews": 0)"),
        guidelineWith(R"("board": {"width": 4, "height": 4, "buffer": 2}, "hard_drop": false)"),
        guidelineWith(R"("hold": "unlimited", "spawn": {"state": "random"})"),
        guidelineWith(manyPieces + '}'),
        loadRuleset("classic"),
        loadRuleset("arcade")};
    Random random{1};
    for (std::size_t first = 0; first < odd.size(); ++first) {
        Room room{odd.at(first)};
        for (int step = 0; step < 150; ++step) {
            CAPTURE(first);
            CAPTURE(step);
            useAnyTool(room, random, odd.at((first + step / 75) % odd.size()));
            std::ignore = room.notes();

            PracticeGame game = room.game();
            game.restartPiece();
            while (game.canRedo()) game.redo();
            const Engine before = game.engine();
            game.undo();
            game.redo();

            REQUIRE(stateOf(game.engine()).board.bits() == stateOf(before).board.bits());
            REQUIRE(positionOf(game.engine()).queue == positionOf(before).queue);
            REQUIRE(game.engine().piece() == before.piece());
            REQUIRE(game.engine().held() == before.held());
        }
    }
}

} // namespace
} // namespace kickwell::app
