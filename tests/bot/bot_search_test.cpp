#include "bot_rig.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <set>

namespace kickwell::test {
namespace {

const std::vector<std::string_view> doubleSlot{"XX........", "X...XXXXXX", "XX.XXXXXXX"};

std::optional<bot::SpinSlot> slotIn(const Engine& engine) {
    const Ruleset& rules = engine.rules();
    bot::Surface surface;
    surface.measure(Stack{stateOf(engine).board.bits()});
    return bot::SlotFinder{rules, bot::Payoffs{rules, bot::shippedWeights().bold}}.best(surface);
}

int slotLines(const Engine& engine) { return slotIn(engine).value_or(bot::SpinSlot{{}, -1}).lines; }

Engine playedAlone(std::string_view rules, std::uint64_t seed, int pieces, int nodes = 300) {
    Engine engine{loadRuleset(rules), {.seed = seed, .handling = bot::Tempo{}.handling()}};
    QuickBot quick{nodes};
    for (int piece = 0; piece < pieces && !engine.over(); ++piece) quick.lockPiece(engine);
    return engine;
}

} // namespace

TEST_CASE("bots with different openings build different stacks from the same pieces") {
    for (const std::string_view queue : {"OIJLSZT", "SZTOIJL", "ILJTOZS"}) {
        std::set<std::uint64_t> first;
        std::set<std::uint64_t> fifth;
        for (int opening = 1; opening <= 6; ++opening) {
            Engine engine = botGame(loadRuleset("guideline"), {}, queue);
            QuickBot twin{300, {}, opening};
            const auto hashAfter = [&](int pieces) {
                for (; pieces > 0; --pieces) twin.lockPiece(engine);
                return Stack{stateOf(engine).board.bits()}.hash();
            };
            first.insert(hashAfter(1));
            fifth.insert(hashAfter(4));
        }
        INFO(queue);
        CHECK(first.size() == 6);
        CHECK(fifth.size() >= 5);
    }
}

TEST_CASE("the bot measures a stack's outline and holes") {
    const Engine engine =
        botGame(loadRuleset("guideline"), {"X....XX...", "XXX..X....", "X.XXXXXX.X"}, "");
    bot::Surface surface;
    surface.measure(Stack{stateOf(engine).board.bits()});
    CHECK(std::ranges::equal(std::span{surface.heights}.first(10),
                             std::array{3, 2, 2, 1, 1, 3, 3, 1, 0, 1}));
    CHECK(surface.cavities == 1);
    CHECK(surface.overhangs == 1);
    CHECK(surface.holedRows == 2);
    CHECK(surface.cover == 2);
}

TEST_CASE("the bot finds spin set-ups from the ruleset's own pieces and kicks") {
    const auto guideline = loadRuleset("guideline");
    const std::vector<std::string_view> tripleSlot{"XX........", "X.........", "X.XXXXXXXX",
                                                   "X..XXXXXXX", "X.XXXXXXXX"};
    CHECK(slotLines(botGame(guideline, doubleSlot, "")) == 2);
    CHECK(slotLines(botGame(guideline, tripleSlot, "")) == 3);
    CHECK_FALSE(slotIn(botGame(guideline, {"XXXX......", "X...XXXXXX", "XX.XXXXXXX"}, "")));

    const auto noKicks =
        parseRuleset(R"({"extends": "guideline", "pieces": {"T": {"kicks": null}}})");
    CHECK(slotLines(botGame(noKicks, doubleSlot, "")) == 2);
    CHECK_FALSE(slotIn(botGame(noKicks, tripleSlot, "")));

    const auto noSpins = parseRuleset(R"({"extends": "guideline", "spins": false})");
    CHECK_FALSE(slotIn(botGame(noSpins, doubleSlot, "")));

    const auto otherSpinner = parseRuleset(R"({"extends": "guideline",
        "pieces": {"T": {"spin_corners": null}, "S": {"immobile_spin": "full"}}})");
    const std::vector<std::string_view> skewSlot{"XXX..XXXXX", "XX..XXXXXX"};
    CHECK(slotLines(botGame(otherSpinner, skewSlot, "")) == 2);
    CHECK_FALSE(slotIn(botGame(guideline, skewSlot, "")));
}

TEST_CASE("the bot holds for a spin, and plays it") {
    Engine engine = botGame(loadRuleset("guideline"), doubleSlot, "ZTOLJS");
    const auto hint = bot::hintFor(engine, bot::shippedWeights(), {.nodes = 1, .previews = 1});
    QuickBot quick{1};
    const Event lock = quick.lockPiece(engine);
    CHECK(lock.spin == Spin::Full);
    CHECK(lock.lock.lines == 2);
    CHECK(hint == bot::Choice{true, {lock.piece, Spin::Full}});
}

TEST_CASE("the bot takes a perfect clear that the solver sees, where the rules pay for one") {
    const std::vector<std::string_view> opener{"XXXXX.....", "XXXXXX....", "XXXXXXX...",
                                               "XXXXXX...."};
    const auto clearsUnder = [&](std::string_view rules) {
        Engine engine = botGame(parseRuleset(rules), opener, "ITSZOLJ");
        QuickBot quick{1000};
        for (int piece = 0; piece < 3; ++piece) quick.lockPiece(engine);
        return quick.lockPiece(engine).lock.perfectClear && quick.source.searches() == 0;
    };
    CHECK(clearsUnder(R"({"extends": "guideline"})"));
    CHECK_FALSE(clearsUnder(R"({"extends": "guideline", "attack": {"perfect_clear": 0},
        "scoring": {"perfect_clear": false, "back_to_back_perfect_clear": false}})"));
}

TEST_CASE("the bot values what the ruleset pays for") {
    const auto bestLinesUnder = [](std::string_view text) {
        return bot::Payoffs{*parseRuleset(text), bot::shippedWeights().bold}.bestLines();
    };
    CHECK(bestLinesUnder(R"({"extends": "guideline"})") == 4);
    CHECK(bestLinesUnder(R"({"extends": "guideline", "attack": {"clear": {"2": 9}}})") == 2);
}

TEST_CASE("the bot takes only the risks that the rules and the stack allow") {
    const bot::Temperaments weights = bot::shippedWeights();
    const auto chosen = [&](std::string_view name, std::size_t height, int level) {
        const auto rules = loadRuleset(name);
        const std::string row = 'X' + std::string(rules->board.width - 1, '.');
        const Engine engine =
            botGame(rules, std::vector<std::string_view>(height, row), "", {.level = level});
        return &weights.suiting(engine.rules(), bot::situationOf(engine));
    };
    CHECK(chosen("guideline", 10, 1) == &weights.bold);
    CHECK(chosen("arcade", 10, 0) == &weights.steady);
    CHECK(chosen("arcade", 2, 500) == &weights.swift);
    CHECK(chosen("classic", 2, 29) == &weights.steady);
    CHECK(chosen("classic", 16, 29) == &weights.careful);
    CHECK(chosen("pentomino", 12, 1) == &weights.careful);
    CHECK(chosen("pocket", 0, 1) == &weights.careful);
}

TEST_CASE("the bot calls a lock a loss just when the engine ends the game") {
    std::array<int, 2> outcomes{};
    Random random{1};
    for (const std::string_view topOut :
         {R"({"lock_out": "whole"})", R"({"lock_out": "partial"})", R"({"lock_out": false})",
          R"({"lock_out": false, "top_row": true})"}) {
        const auto rules = parseRuleset(fmt::format(
            R"({{"extends": "guideline", "board": {{"width": 6, "height": 4}}, "top_out": {rules}}})",
            fmt::arg("rules", topOut)));
        const bot::Evaluator evaluator{*rules, {}};
        PlacementList placements{*rules};
        const MoveGenerator generator{*rules};
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            for (Engine engine{rules, {.seed = seed}}; !engine.over();) {
                const bot::Situation seen = bot::situationOf(engine);
                generator.generate(seen.stack, seen.queue[0], placements, {.spins = false});
                const Placement placement =
                    placements[random.below(static_cast<int>(placements.size()))];
                bot::SearchState state{seen.stack};
                const bool isLoss =
                    evaluator.lock(state, {false, placement}, seen.queue[1]) == bot::lossScore;
                Editor{engine}.setPiece(placement.piece);
                Editor{engine}.lock();
                REQUIRE(isLoss == engine.over().has_value());
                ++outcomes[isLoss ? 1 : 0];
            }
        }
    }
    CHECK(std::ranges::min(outcomes) > 100);
}

TEST_CASE("the bot sees nothing beyond the previews") {
    const auto rules = loadRuleset("guideline");
    const auto hintWith = [&](std::string_view queue, std::uint64_t seed) {
        return bot::hintFor(botGame(rules, {}, queue, {.seed = seed}), bot::shippedWeights(),
                            {.nodes = 1500});
    };
    const auto hint = hintWith("SZOLJIIIII", 1);
    REQUIRE(hint);
    CHECK(hint == hintWith("SZOLJITTTT", 2));

    const auto blind = parseRuleset(R"({"extends": "guideline", "previews": 0})");
    CHECK_FALSE(bot::situationOf(botGame(blind, doubleSlot, "ZT")).alternative());
}

TEST_CASE("the bot gives a hint without gravity, and none without a piece") {
    for (const std::string_view name : {"guideline", "classic"}) {
        Engine engine{loadRuleset(name)};
        Editor{engine}.setGravity(false);
        CHECK(bot::hintFor(engine, bot::shippedWeights(), {.nodes = 1}));
    }
    CHECK_FALSE(bot::hintFor(Engine{loadRuleset("guideline"), {.countdown = 10}}, {}));
}

TEST_CASE("the bot clears lines and survives under every shipped ruleset") {
    for (const std::string name :
         {"guideline", "srs-offsets", "srs-plus", "arcade", "classic", "pentomino", "oled",
          "pocket", "plain", "squares", "world", "srs-x", "arcade-plus", "dtet", "asc", "trs"}) {
        CAPTURE(name);
        const Engine engine = playedAlone(name, 1, 36);
        CHECK(stateOf(engine).progress.pieces == 36);
        CHECK(engine.lines() >= 4);
    }
}

TEST_CASE("the bot clears lines with big pieces, a fading stack and few moves") {
    for (const std::string text :
         {R"({"extends": "guideline", "scale": 2})", R"({"extends": "arcade-plus", "scale": 2})",
          R"({"extends": "guideline", "scale": 2, "scaling": {"shifts": false, "lines": false}})",
          R"({"extends": "world", "fade": true, "gravity": "20G",
              "lock": {"max_shifts": 5, "max_rotations": 2}})"}) {
        CAPTURE(text);
        Engine engine{parseRuleset(text), {.seed = 1, .handling = bot::Tempo{}.handling()}};
        QuickBot quick;
        for (int piece = 0; piece < 25 && !engine.over(); ++piece) quick.lockPiece(engine);
        CHECK_FALSE(engine.over().has_value());
        CHECK(engine.lines() >= 4);
    }
}

TEST_CASE("a seed gives the bot the same game under any compiler") {
    // Only the search, the shipped weights or the order of generated moves may change this number.
    CHECK(playedAlone("guideline", 7, 25, 1000).score() == 3950);
}

} // namespace kickwell::test
