#include "allocation_count.hpp"
#include "engine/engine_core.hpp"
#include "kickwell/load.hpp"
#include "rig.hpp"
#include "rules/ruleset_loader.hpp"

#include <bit>

namespace kickwell::test {
namespace {

using namespace std::chrono_literals;

/// The widest and tallest board, with the most pieces, the largest grids and the most tests.
Rules largestRules() {
    Random random{1};
    std::string tests = "[0, 0]";
    for (int test = 1; test < limits::maxTestsPerTurn; ++test)
        tests +=
            ", [" + std::to_string(test % 8 - 4) + ',' + std::to_string(test * test / 40) + ']';
    std::string pieces;
    for (int piece = 0; piece < limits::maxPieces; ++piece) {
        pieces += "\"P" + std::to_string(piece) + R"(": {"kicks": "all", "shape": [)";
        for (int y = 0; y < limits::maxGridSize; ++y) {
            pieces += y == 0 ? "\"X" : "\".";
            for (int x = 1; x < limits::maxGridSize; ++x)
                pieces += random.below(3) == 0 ? 'X' : '.';
            pieces += "\",";
        }
        pieces += "]},";
    }
    return parseRuleset(R"({"name": "Largest", "board": {"width": 40, "height": 90, "buffer": 10},
        "rotations": ["cw", "ccw", "180"], "previews": 8, "sonic_drop": true, "gravity": "20ms",
        "randomizer": {"copies": 16}, "spawn": {"state": "random"}, "spins": {"immobile": "full"},
        "kicks": {"all": {"*": [)" +
                        tests + "]}}, \"pieces\": {" + pieces + "}}");
}

std::vector<Rules> rulesToTry() {
    std::vector<Rules> all{
        largestRules(),
        parseRuleset(R"({"name": "Smallest", "board": {"width": 3, "height": 4, "buffer": 0},
            "previews": 0, "gravity": "instant", "lock": {"delay": "0ms"}, "sonic_drop": true,
            "randomizer": {"type": "shift_register"}, "handling": {"das": "0ms", "arr": "0ms"},
            "pieces": {"A": {"shape": ["X"]}, "B": {"shape": ["XX", ".."]}}})"),
        parseRuleset(R"({"name": "Richest", "board": {"width": 3, "height": 6},
            "levels": {"first": 9990, "lines_per_level": 1, "per_piece": true},
            "scoring": {"clear": 1000000, "combo": 1000000, "combo_factor_growth": 1000,
                        "perfect_clear_factor": 1000, "level_factor": true},
            "randomizer": {"type": "history", "history_size": 16, "rolls": 100},
            "pieces": {"A": {"shape": ["...", "XXX", "..."]}}})")};
    for (const LoadedRuleset& shipped : RulesetLoader{}.rulesets()) all.push_back(shipped.rules);
    REQUIRE(all.size() >= 13);
    return all;
}

EngineOptions randomOptions(std::uint64_t seed) {
    Random random{seed};
    const auto upTo = [&](int milliseconds) { return random.below(milliseconds) * 1ms; };
    return {.seed = seed,
            .handling = {upTo(20), upTo(3), upTo(5), upTo(5), random.below(3) * 20,
                         random.below(2) == 0, random.below(2) == 0},
            .countdown = random.below(3)};
}

int filledCellsOf(const Engine& engine) {
    const Bitboard& stack = stateOf(engine).board.bits();
    int cells = 0;
    for (int y = 0; y < stack.rowCount(); ++y) cells += std::popcount(stack.row(y));
    return cells;
}

int cellsAddedBy(const Ruleset& rules, const Event& event) {
    if (event.kind == EventKind::GarbageRose) return event.amount * (rules.board.width - 1);
    if (event.kind != EventKind::Locked) return 0;
    return static_cast<int>(rules.shapeOf(event.piece).cells.size()) -
           event.lock.lines * rules.board.width;
}

/// Plays until the game is over or time is up, and returns how many pieces locked.
int checkInvariantsOfGame(const Rules& rules, std::uint64_t seed) {
    Engine engine{rules, randomOptions(seed)};
    Monkey monkey{seed, 2};
    int cells = 0;
    for (int tick = 0; tick < 3000; ++tick) {
        if (tick % 400 == 200) Editor{engine}.receiveGarbage(1);
        const std::int64_t scoreBefore = engine.score();
        const std::span<const Event> events = engine.tick(monkey.next());
        // A forgiven lock at the spawn may have covered cells that were filled already.
        if (engine.over() || stateOf(engine).progress.spawnLocks > 0) break;
        if (events.empty()) continue;
        for (const Event& event : events) cells += cellsAddedBy(*rules, event);
        REQUIRE(filledCellsOf(engine) == cells);
        REQUIRE(engine.score() >= scoreBefore);

        // Only a piece that is let into the stack at its spawn may overlap, and only there.
        const auto piece = engine.piece();
        if (piece && !Movement{*rules, stateOf(engine).board.bits()}.fits(*piece)) {
            REQUIRE(rules->topOut.blockOut == TopOutRules::BlockOut::AtLock);
            REQUIRE(piece->at == rules->shapeOf(*piece).spawn);
        }
    }
    return stateOf(engine).progress.pieces;
}

/// Whether a piece locks in time under a player who never drops it and never rests.
bool locksDespiteStalling(Engine engine, std::uint64_t seed, int pause, Ticks limit) {
    Monkey monkey{
        seed, pause, {Action::Left, Action::Right, cw, ccw, Action::TurnHalf, Action::Hold}};
    while (stateOf(engine).progress.pieces == 0 && !engine.over() && engine.now() < limit)
        engine.tick(monkey.next());
    return engine.now() < limit;
}

} // namespace

TEST_CASE("cells are conserved, and a piece never overlaps the stack") {
    for (const Rules& rules : rulesToTry()) {
        INFO(rules->name);
        int pieces = 0;
        for (std::uint64_t seed = 0; seed < 8; ++seed) pieces += checkInvariantsOfGame(rules, seed);
        CHECK(pieces > 16);
    }
}

TEST_CASE("the same inputs give the same game, and going back to a copy undoes everything") {
    for (const Rules& rules : rulesToTry()) {
        INFO(rules->name);
        Engine straight{rules, randomOptions(3)};
        Engine undone{rules, randomOptions(3)};
        Monkey player{1, 3};
        Monkey meddler{2, 1};
        for (int stretch = 0; stretch < 15; ++stretch) {
            const Engine snapshot = undone;
            Editor{undone}.receiveGarbage(3);
            for (int tick = 0; tick < 100; ++tick) undone.tick(meddler.next());
            undone = snapshot;
            for (int tick = 0; tick < 100; ++tick) {
                const std::span<const Input> inputs = player.next();
                straight.tick(inputs);
                undone.tick(inputs);
            }
            REQUIRE(isSameGame(straight, undone));
        }
        CHECK(stateOf(straight).progress.pieces > 0);
    }
}

TEST_CASE("waiting for an event gives the same game as single ticks") {
    std::vector<Rules> all = rulesToTry();
    all.push_back(variant("guideline", R"("gravity": false)"));
    for (const Rules& rules : all) {
        INFO(rules->name);
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            EngineOptions options = randomOptions(seed);
            options.handling.das *= 10;
            Engine waited{rules, options};
            Engine ticked = waited;
            Monkey monkey{seed, 1};
            Random random{seed};
            for (int step = 0; step < 150 && !waited.over(); ++step) {
                const std::span<const Input> inputs = monkey.next();
                waited.tick(inputs);
                ticked.tick(inputs);
                const Ticks most = 1 + random.below(step % 8 == 0 ? 1500 : 60);
                const Ticks played = tickUntilEvent(waited, most);
                Ticks expected = 1;
                while (ticked.tick().empty() && !ticked.over() && expected < most) ++expected;
                REQUIRE(played == expected);
                REQUIRE(stateOf(waited) == stateOf(ticked));
            }
        }
    }
}

TEST_CASE("srs-offsets and guideline play the same whole games") {
    for (const std::string lock : {"", R"("lock": {"reset": "step", "max_resets": 2})"}) {
        const Rules boxes = variant("guideline", lock);
        const Rules offsets = variant("srs-offsets", lock);
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            EngineOptions options = randomOptions(seed);
            options.level = 15;
            Engine first{boxes, options};
            Engine second{offsets, options};
            Monkey monkey{seed, 4, {Action::Left, Action::Right, cw, ccw, Action::Hold}};
            while (!first.over()) {
                const std::span<const Input> inputs = monkey.next();
                REQUIRE(first.tick(inputs).size() == second.tick(inputs).size());
                if (first.now() % 200 == 0) REQUIRE(isSameGame(first, second));
            }
            CHECK(isSameGame(first, second));
        }
    }
}

TEST_CASE("no sequence of inputs stalls a piece for ever") {
    for (const Rules& rules : rulesToTry()) {
        INFO(rules->name);
        for (const int pause : {1, 20})
            CHECK(locksDespiteStalling(Engine{rules}, pause, pause, rules->clock.ticksIn(120s)));
    }
}

TEST_CASE("climbing by kicks and sliding over a gap end in a lock, under every lock rule") {
    for (const std::string lock :
         {R"("delay": "20ms", "reset": "move")", R"("delay": "20ms", "reset": "step")",
          R"("delay": "20ms", "reset": "never")", R"("delay": false)"}) {
        INFO(lock);
        const Rules rules =
            variant("guideline", R"("gravity": "30ms", "hold": false, "lock": {)" + lock +
                                     R"(}, "kicks": {"jlstz": {"*": [[0, 2], [0, 1], [0, 0]]}})");
        const Rig rig{rules, {.board = rows(3, "XXX....XXX"), .piece = "T", .at = {0, 3}}};
        for (std::uint64_t seed = 1; seed <= 12; ++seed)
            CHECK(locksDespiteStalling(rig.engine, seed, static_cast<int>(seed), 10'000));
    }
}

TEST_CASE("without a cap on resets, stalling does work") {
    const Rig rig{variant("guideline", R"("hold": false, "lock": {"max_resets": false})"),
                  {.piece = "T"}};
    CHECK(!locksDespiteStalling(rig.engine, 1, 10, 10'000));
}

TEST_CASE("a tick does not allocate") {
    for (const Rules& rules : rulesToTry()) {
        INFO(rules->name);
        const std::size_t atFirst = allocationCount();
        const Engine original{rules, randomOptions(5)};
        Engine engine = original;
        Monkey monkey{5, 1};
        const std::size_t before = allocationCount();
        CHECK(before > atFirst);
        for (int tick = 0; tick < 3000; ++tick) {
            if (tick % 500 == 0) Editor{engine}.receiveGarbage(2);
            engine.tick(monkey.next());
            Editor{engine}.revive();
        }
        CHECK(allocationCount() == before);
    }
}

} // namespace kickwell::test
