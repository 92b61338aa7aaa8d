#include "match/notation.hpp"
#include "rig.hpp"
#include "rules/ruleset_loader.hpp"

namespace kickwell::test {

TEST_CASE("an edited kick takes effect on the piece in play, and the game goes on") {
    Rig rig{variant("guideline"), {.board = {"JJ.X......"}, .queue = "SOTIZLJ"}};
    rig.tap(Action::Hold);
    rig.tap(Action::HardDrop);
    const Rig before = rig;
    Editor{rig.engine}.changeRules(
        variant("guideline", R"("kicks": {"jlstz": {"0>R": [[3, 0]]}})"));

    CHECK(rig.grid() == before.grid());
    CHECK(rig.engine.piece() == before.engine.piece());
    CHECK(rig.engine.held() == before.engine.held());
    CHECK(rig.engine.score() == before.engine.score());
    CHECK(rig.engine.now() == before.engine.now());
    CHECK(queueText(rig.engine.rules(), rig.engine.previews()).starts_with("IZLJ"));
    rig.tap(cw);
    CHECK(rig.corner().x == before.corner().x + 4);
}

TEST_CASE("a change of rules turns the blocks of a piece that is gone grey, and cuts the stack") {
    Rig rig{variant("guideline"), {.board = {"JT.X.....Z"}, .queue = "JJT"}};
    Editor{rig.engine}.changeRules(
        variant("guideline", R"("board": {"width": 6}, "pieces": {"J": null})"));
    CHECK(rig.grid() == json::Grid{"XT.X.."});
    CHECK(rig.engine.rules().typeOf(stateOf(rig.engine).active.piece).name == "T");
}

TEST_CASE("a direction that is held through a change of rules goes on shifting") {
    Rig rig{variant("guideline"), {.piece = "O", .at = {5, 9}}};
    rig.tick({press(Action::Left)});
    Editor{rig.engine}.changeRules(variant("guideline"));
    rig.wait(400);
    CHECK(rig.corner().x == 0);
}

TEST_CASE("any shipped ruleset can change into any other in mid-game") {
    const std::vector<LoadedRuleset> all = RulesetLoader{}.rulesets();
    for (const LoadedRuleset& from : all) {
        for (const LoadedRuleset& to : all) {
            INFO(from.name, " to ", to.name);
            Rig rig{from.rules};
            rig.tap(Action::Hold);
            for (int piece = 0; piece < 3; ++piece) {
                Editor{rig.engine}.lock();
                rig.wait(40);
            }
            Editor{rig.engine}.changeRules(to.rules);

            const Board& board = stateOf(rig.engine).board;
            for (int cell = 0; cell < to.rules->board.width * 8; ++cell) {
                const Block block = board.at({cell / 8, cell % 8}).value_or(Block{});
                REQUIRE((block.piece == Block::garbage || block.piece < pieceCount(*to.rules)));
                REQUIRE((block.tint == 0 || block.tint < to.rules->palette.size()));
            }
            REQUIRE(rig.engine.piece().has_value());
            CHECK(Movement{*to.rules, board.bits()}.fits(stateOf(rig.engine).active.piece));
        }
    }
}

} // namespace kickwell::test
