#include "engine/rig.hpp"
#include "match/game.hpp"
#include "match/game_loader.hpp"
#include "match/notation.hpp"

#include <algorithm>
#include <bit>

namespace kickwell::test {
namespace {

using namespace std::chrono_literals;
using Status = Game::Status;

GameSetup setupOf(const std::string& mode, Rules rules) {
    return {.rules = std::move(rules), .mode = *GameLoader{}.mode(mode).mode, .seed = 9};
}

/// Rules in which every hard drop clears one line.
Rules bars(const std::string& members = "") {
    return variant("guideline", R"("board": {"width": 4}, "attack": {"perfect_clear": 1},
        "pieces": {"J": null, "L": null, "O": null, "S": null, "T": null, "Z": null},)" +
                                    members);
}

void dropOn(Game& game, int seat = 0) {
    constexpr std::array tap{press(Action::HardDrop), release(Action::HardDrop)};
    TickInputs inputs;
    inputs.at(seat) = tap;
    game.tick(inputs);
}

/// Returns how many pieces it took.
int dropWhilePlaying(Game& game, int seat = 0, int limit = 1000) {
    int drops = 0;
    for (; game.status() == Status::Playing && drops < limit; ++drops) dropOn(game, seat);
    return drops;
}

/// Steers a piece of one cell into the highest hole.
void fillTopHole(Game& game) {
    const Bitboard& stack = stateOf(game.engine()).board.bits();
    const int hole = std::countr_one(stack.row(stack.stackHeight() - 1));
    while (stateOf(game.engine()).active.piece.at.x != hole) {
        const bool isLeft = hole < stateOf(game.engine()).active.piece.at.x;
        const Action way = isLeft ? Action::Left : Action::Right;
        game.tick({std::array{press(way), release(way)}});
    }
    dropOn(game);
}

} // namespace

TEST_CASE("every shipped mode and every shipped ruleset starts, and survives random keys") {
    const GameLoader loader;
    const std::vector<LoadedRuleset> rulesets = loader.rulesets();
    std::size_t turns = 0;
    for (const LoadedMode& mode : loader.modes()) {
        // Those that play with any ruleset take three each, in turn.
        const bool takesAny = mode.ruleset.isNull();
        for (int round = 0; round < (takesAny ? 3 : 1); ++round) {
            const LoadedRuleset ruleset =
                takesAny ? withRulesOf(mode, rulesets[turns++ % rulesets.size()])
                         : loader.rulesFor(mode);
            INFO(ruleset.name, " ", mode.name);
            REQUIRE_MESSAGE(ruleset.rules, ruleset.diagnostics.text());
            Game game{{.rules = ruleset.rules, .mode = modeUnder(mode, ruleset), .countdown = 3}};
            for (int tick = 0; tick < 3; ++tick) game.tick();
            CHECK(game.engine().piece().has_value());
            CHECK(game.playTime() == 0us);

            Monkey monkey{1, 2};
            Game twin = game;
            for (int tick = 0; tick < 1000; ++tick) {
                const TickInputs inputs{monkey.next()};
                game.tick(inputs);
                twin.tick(inputs);
            }
            CHECK(isSameGame(game.engine(), twin.engine()));
            if (game.lane().setup().mode.triggers.empty())
                CHECK((game.status() == Status::Playing) == !game.engine().over());
        }
    }
    CHECK(turns >= rulesets.size());
}

TEST_CASE("marathon ends with the ruleset's last level, unless it is endless") {
    GameSetup setup = setupOf("marathon", bars());
    Game game{setup};
    CHECK(dropWhilePlaying(game) == 150);
    CHECK(game.status() == Status::Won);

    setup.endless = true;
    Game endless{setup};
    CHECK(dropWhilePlaying(endless, 0, 300) == 300);
    CHECK(endless.engine().level() == 31);
}

TEST_CASE("sprint is won at 40 lines, and then nothing moves") {
    Game game{setupOf("sprint", bars())};
    CHECK(dropWhilePlaying(game) == 40);
    dropOn(game);
    CHECK(game.status() == Status::Won);
    CHECK(game.events().empty());
    CHECK(game.playTime() == 40ms);
    CHECK(game.engine().level() == 1);
    CHECK(game.seats()[0].statistics.keys == 40);
    CHECK(game.seats()[0].statistics.perfectClears == 40);
}

TEST_CASE("ultra ends after two minutes, not counting the countdown") {
    GameSetup setup = setupOf("ultra", bars());
    setup.countdown = 500;
    Game game{setup};
    while (!game.isFinished()) game.tick();
    CHECK(game.status() == Status::Won);
    CHECK(game.playTime() == 120s);
    CHECK(game.ticks() == 120'500);
}

TEST_CASE("dig keeps ten rows on the board until all hundred are cleared") {
    Game game{setupOf("dig", variant("plain", R"("pieces": {"I": {"shape": ["X"]},
        "J": null, "L": null, "O": null, "S": null, "T": null, "Z": null})"))};
    for (int left = 100; left > 0; --left) {
        REQUIRE(game.garbageLeft() == left);
        REQUIRE(stateOf(game.engine()).board.bits().stackHeight() == std::min(left, 10));
        fillTopHole(game);
    }
    CHECK(game.status() == Status::Won);
}

TEST_CASE("topping out loses a game, but only empties the board in zen") {
    Game marathon{setupOf("marathon", variant("guideline"))};
    CHECK(dropWhilePlaying(marathon) < 20);
    CHECK(marathon.status() == Status::Lost);

    Game zen{setupOf("zen", variant("guideline"))};
    CHECK(dropWhilePlaying(zen, 0, 200) == 200);
    CHECK(zen.seats()[0].statistics.pieces == 200);
}

TEST_CASE("zen also survives a top-out by the mode's own garbage") {
    GameSetup setup = setupOf("zen", variant("guideline"));
    setup.mode.garbage = ModeGarbage{.rows = 4};
    setup.start = {boardFromGrid(*setup.rules, rows(40, "X........."))};
    Game game{setup};
    REQUIRE(game.engine().over() == GameOver::TopOut);
    game.tick();
    CHECK(game.status() == Status::Playing);
    CHECK(game.engine().piece().has_value());
    CHECK(stateOf(game.engine()).board.bits().stackHeight() == 4);
    CHECK(game.seats()[0].statistics.garbageCleared == 0);
}

TEST_CASE("a change of clock keeps the time played and the pause between rounds") {
    Game game{setupOf("versus", variant("guideline"))};
    while (game.playTime() < 1s) game.tick();
    dropWhilePlaying(game);
    while (game.status() == Status::BetweenRounds) game.tick();
    dropWhilePlaying(game);
    const auto played = game.playTime();
    game.change(variant("guideline", R"("clock": {"tick": "10ms"})"), game.setup().mode);
    CHECK(std::chrono::abs(game.playTime() - played) <= 10ms);
    int pause = 0;
    for (; game.status() == Status::BetweenRounds; ++pause) game.tick();
    CHECK(pause == 200);
}

TEST_CASE("a game that is blocked from the start does not hang") {
    for (const std::string mode : {"marathon", "zen"}) {
        GameSetup setup = setupOf(mode, variant("guideline"));
        setup.start = {boardFromGrid(*setup.rules, rows(22, "XXXXXXXXX."))};
        Game game{setup};
        game.tick();
        CHECK(game.status() == (mode == "zen" ? Status::Playing : Status::Lost));
        CHECK(game.engine().piece().has_value() == (mode == "zen"));
    }
}

TEST_CASE("versus sends an attack to the other seat") {
    Game game{setupOf("versus", bars())};
    dropOn(game, 0);
    CHECK(stateOf(game.engine(0)).garbage.waiting() == 0);
    CHECK(stateOf(game.engine(1)).garbage.waiting() == 1);
    dropOn(game, 1);
    CHECK(stateOf(game.engine(0)).garbage.waiting() == 0);
    CHECK(stateOf(game.engine(1)).garbage.waiting() == 0);
}

TEST_CASE("versus goes to the first to win its rounds, each with new pieces") {
    GameSetup setup = setupOf("versus", variant("guideline"));
    setup.rounds = 2;
    Game game{setup};
    std::vector<PieceId> earlierPreviews;
    for (const int loser : {0, 1, 1}) {
        while (game.status() == Status::BetweenRounds) game.tick();
        REQUIRE(game.status() == Status::Playing);
        CHECK(!std::ranges::equal(game.engine().previews(), earlierPreviews));
        earlierPreviews.assign(game.engine().previews().begin(), game.engine().previews().end());
        dropWhilePlaying(game, loser);
        CHECK(game.roundWinner() == 1 - loser);
    }
    CHECK(game.status() == Status::Won);
    CHECK(game.round() == 3);
    CHECK(game.seats()[0].wins == 2);
    CHECK(game.seats()[1].wins == 1);
}

TEST_CASE("two players who top out together draw the round") {
    Game game{setupOf("versus", variant("guideline"))};
    constexpr std::array tap{press(Action::HardDrop), release(Action::HardDrop)};
    while (game.status() == Status::Playing) game.tick({tap, tap});
    CHECK(game.status() == Status::BetweenRounds);
    CHECK(!game.roundWinner());
}

TEST_CASE("a goal reached by the piece that tops out takes the round, in either seat") {
    const Rules rules = variant("guideline");
    Game alone{setupOf("marathon", rules)};
    GameSetup setup = setupOf("versus", rules);
    setup.mode.goal.pieces = dropWhilePlaying(alone);
    for (const int seat : {0, 1}) {
        Game game{setup};
        dropWhilePlaying(game, seat);
        CHECK(game.engine(seat).over());
        CHECK(game.roundWinner() == seat);
    }
}

TEST_CASE("both seats get the same pieces under every randomizer, at any pace") {
    for (const std::string type : {"bag", "uniform", "history", "shift_register"}) {
        Game game{setupOf("versus", variant("guideline", R"("board": {"height": 80},
            "spawn": {"state": "random"}, "randomizer": {"type": ")" +
                                                             type + "\"}"))};
        std::array<std::vector<QueuedPiece>, maxSeats> dealt;
        for (int turn = 0; turn < 30; ++turn) {
            const int seat = turn < 15 ? 0 : 1;
            for (int pause = turn * 7 % 11; pause > 0; --pause) game.tick();
            dealt.at(seat).push_back(stateOf(game.engine(seat)).active.dealt);
            dropOn(game, seat);
        }
        CHECK(game.status() == Status::Playing);
        CHECK(dealt[0] == dealt[1]);
    }
}

} // namespace kickwell::test
