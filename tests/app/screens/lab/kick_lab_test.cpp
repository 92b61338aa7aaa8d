#include "app/harness.hpp"
#include "app/screens/lab/kick_lab.hpp"
#include "app/screens/lab/lab_scenario.hpp"
#include "app/screens/practice/painting.hpp"
#include "kickwell/load.hpp"
#include "match/notation.hpp"
#include "os/files.hpp"
#include "scenario/scenario.hpp"
#include "support/temporary_folder.hpp"

#include <doctest/doctest.h>

namespace kickwell::app {
namespace {

constexpr std::string_view withoutLastKick = R"({"extends": "guideline",
    "kicks": {"jlstz": {"0>R": [[0, 0], [-1, 0], [-1, 1], [0, -2]]}}})";

/// Whether `kickwell sim` would accept every scenario in the file.
bool simAccepts(const std::filesystem::path& file) {
    json::Diagnostics diagnostics;
    ScenarioReader reader{loadRuleset("classic"), file.parent_path()};
    const auto documents = parseScenarios(os::readFile(file, 100'000), "saved", diagnostics);
    REQUIRE_FALSE(documents.empty());
    for (const json::Value& document : documents) {
        const Scenario scenario = reader.read(document);
        checkExpectation(scenario.expect, playScenario(scenario), diagnostics);
    }
    return !diagnostics.hasErrors();
}

TEST_CASE("the Kick Lab opens on a T-spin triple under the guideline, and explains each test") {
    const KickLab lab{loadRuleset("guideline")};
    REQUIRE(lab.trial());
    const TurnTrial& trial = *lab.trial();
    CHECK(lab.rules().typeOf(trial.from).name == "T");
    CHECK(turnKeyOf(trial) == "0>R");
    CHECK(trial.winner == 4U);
    CHECK(trial.spin == Spin::Full);
    CHECK(pointText(trial.tests[4].kick.offset) == "[-1, -2]");
    CHECK(verdictText(lab.board().bits(), trial, 1) == "Blocked at [3, 5]");
    CHECK(trial.tests[3].blockers.size() == 3);
    CHECK(lab.piece() == trial.tests[4].piece);
}

TEST_CASE("for every piece of every ruleset, the Lab's example is what the engine does") {
    for (const LoadedRuleset& loaded : RulesetLoader{}.rulesets()) {
        KickLab lab{loaded.rules};
        for (int id = 0; id < pieceCount(*loaded.rules); ++id) {
            CAPTURE(loaded.name);
            CAPTURE(id);
            REQUIRE(lab.showExample(static_cast<PieceId>(id)));
            const TurnTrial& trial = *lab.trial();
            Engine engine = startFrom(loaded.rules, {.board = lab.board(), .piece = trial.from});
            Editor{engine}.forgetEvents();
            Editor{engine}.perform(actionOf(trial.turn));
            REQUIRE_FALSE(eventsOf(engine).empty());
            const Event& turned = eventsOf(engine).front();
            CHECK(turned.piece == lab.piece());
            CHECK(turned.amount == trial.lastTried() + 1);
            CHECK(turned.spin == trial.spin);
        }
    }
}

TEST_CASE("the Lab names the wall, and the condition that refuses a test") {
    KickLab lab{parseRuleset(
        R"({"rotations": ["cw"], "pieces": {"Bar": {"shape": ["...", "XXX", "..."], "kicks": "k"}},
        "kicks": {"k": {"*": [[0, 0], {"offset": [2, 0], "when": "grounded"}, [1, 0], [3, 0]]}}})")};
    lab.setBoard(Board{lab.rules().board});
    lab.choosePiece(0);
    lab.movePiece({0, 8});
    REQUIRE(lab.turn(Turn::Clockwise));
    lab.movePiece({-40, 0});
    CHECK_FALSE(lab.turn(Turn::Half));
    REQUIRE(lab.turn(Turn::Clockwise));
    const auto verdict = [&](std::size_t test) {
        return verdictText(lab.board().bits(), *lab.trial(), test);
    };
    CHECK(verdict(0).starts_with("Hits the wall at [-1, "));
    CHECK(verdict(1) == "Skipped: not grounded");
    CHECK(verdict(2) == "Fits, and wins");
    CHECK(verdict(3) == "Not tried; would fit");
}

TEST_CASE("the Lab names the condition that a test does not meet") {
    const auto rules = parseRuleset(R"({"pieces": {"V": {"shape": ["X.", "XX"], "kicks": "k"}},
        "kicks": {"k": {"*": [{"offset": [0, 1], "when": "airborne"},
                              {"offset": [0, 2], "when": ["grounded", "blocked_by_wall"]},
                              {"offset": [0, 3], "when": "blocked_off_center"}]}}})");
    const Bitboard empty{rules->board};
    const TurnTrial trial = trialOf(*rules, empty, {0, 0, {4, 1}}, Turn::Clockwise);
    CHECK(verdictText(empty, trial, 0) == "Skipped: not in the air");
    CHECK(verdictText(empty, trial, 1) == "Skipped: no wall in the way");
    CHECK(verdictText(empty, trial, 2) == "Skipped: sides are free");
}

TEST_CASE("new rules, and new paint, try the Lab's latest turn again") {
    KickLab lab{loadRuleset("guideline")};
    const Piece from = lab.trial()->from;
    lab.setRules(parseRuleset(withoutLastKick));
    REQUIRE(lab.trial());
    CHECK_FALSE(lab.trial()->winner);
    CHECK(lab.piece() == from);

    Board board = lab.board();
    paintLine(board, {3, 5}, {3, 5}, std::nullopt);
    lab.setBoard(board);
    CHECK(lab.trial()->winner == 1U);
}

TEST_CASE("the Lab keeps its piece on the board under any change of rules") {
    KickLab lab{loadRuleset("pentomino")};
    for (const LoadedRuleset& loaded : RulesetLoader{}.rulesets()) {
        lab.movePiece({40, 100});
        lab.setRules(loaded.rules);
        CHECK(
            Bitboard{loaded.rules->board}.fits(loaded.rules->shapeOf(lab.piece()), lab.piece().at));
    }
}

TEST_CASE("the Lab's piece passes through blocks, but does not turn among them") {
    KickLab lab{loadRuleset("guideline")};
    CHECK(lab.movePiece({3, 0}));
    CHECK_FALSE(lab.trial());
    CHECK_FALSE(lab.pieceFits());
    CHECK_FALSE(lab.turn(Turn::Clockwise));
}

TEST_CASE("a saved scenario passes until the kick or the spin changes, and is never overwritten") {
    const test::TemporaryFolder folder;
    const std::string path =
        folder.write("rules/mine.json", R"({"extends": "guideline"})").string();
    const LoadedRuleset loaded = RulesetLoader{}.ruleset("mine.json", folder / "rules");
    const KickLab lab{loaded.rules};
    const auto save = [&] {
        return saveLabScenario(folder / "scenarios", loaded, "mine.json", lab.board(),
                               *lab.trial());
    };
    const std::filesystem::path saved = save();
    CHECK(save() != saved);
    CHECK(simAccepts(saved));
    os::writeFileAtomically(path, withoutLastKick);
    CHECK_FALSE(simAccepts(saved));
    os::writeFileAtomically(path, R"({"extends": "guideline", "spins": false})");
    CHECK_FALSE(simAccepts(saved));
}

TEST_CASE("the example of every shipped ruleset saves as a scenario that passes") {
    const test::TemporaryFolder folder;
    for (const LoadedRuleset& loaded : RulesetLoader{}.rulesets()) {
        const KickLab lab{loaded.rules};
        CHECK(simAccepts(
            saveLabScenario(folder.path(), loaded, loaded.name, lab.board(), *lab.trial())));
    }
}

TEST_CASE("the Lab saves a rotation, and tries it again whenever the rules are saved") {
    test::Harness game;
    const auto saveRules = [&](std::string_view text) {
        return game.folders.home.write("mine.json", text);
    };
    const std::filesystem::path rules = saveRules(R"({"extends": "guideline"})");
    game.start({.into = Launch::Into::Lab, .rules = std::filesystem::relative(rules).string()});
    CHECK(game.isAt("T 0>R, test 5"));
    game.press(Key::F5);
    const auto saved = game.folders.home / "data/kickwell/scenarios/mine-T-0-R-1.json";
    CHECK(simAccepts(saved));

    saveRules(R"({"extends": "guideline", "kicks": {"jlstz": {"0>R": [[0, 0], [-1, -2]]}}})");
    game.waitForTitle("T 0>R, test 2");
    CHECK(game.shows("was reloaded"));
    saveRules(R"({"extends": "guideline", "kicks": {"jlstz": {"0>R": [[0, 0]]}}})");
    game.waitForTitle("T 0>R, refused");
    CHECK_FALSE(simAccepts(saved));

    game.press(Key::Up, Key::Up);
    CHECK(game.title() == "Kick Lab");
    CHECK(game.shows("is tight, and press X."));
    game.press(Key::Up, Key::Z);
    CHECK(game.isAt("T 0>L, test 1"));
    game.press(Key::Escape);
    CHECK(game.isAt("Tools"));
    game.click("Leave");
    CHECK(game.shows("Every rule is data"));
}

TEST_CASE("a stroke of paint leaves no gaps, and keeps the colours that it crosses") {
    const auto rules = loadRuleset("guideline");
    Board board = boardFromGrid(*rules, {"..T......."});
    paintLine(board, {-3, 0}, {4, 0}, Block{});
    paintRowRound(board, {7, 1});
    CHECK(gridOf(*rules, board) == json::Grid{"XXXXXXX.XX", "XXTXX....."});
    paintLine(board, {1, 0}, {2, 0}, Block{*rules->findPiece("S")});
    CHECK(gridOf(*rules, board).back() == "XSSXX.....");
}

} // namespace
} // namespace kickwell::app
