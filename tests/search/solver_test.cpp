#include "files/shipped.hpp"
#include "kickwell/load.hpp"
#include "match/notation.hpp"
#include "random_rules.hpp"
#include "scenario/solution_steps.hpp"
#include "search/solver/drill.hpp"
#include "search/solver/verify_plan.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <thread>

namespace kickwell {
namespace {

Scenario puzzleFrom(std::string_view text) {
    return ScenarioReader{loadRuleset("guideline")}.read(json::parse(std::string{text}, "puzzle"));
}

SolveResult solvePuzzle(const Scenario& puzzle, SolveOptions options = {}) {
    options.knownPieces = puzzle.position.queue.size() + (puzzle.position.piece ? 1 : 0);
    return findPerfectClears(MoveGenerator{*puzzle.rules},
                             startFrom(puzzle.rules, puzzle.position, puzzle.options), options);
}

bool emptiesTheBoard(Scenario puzzle, const Solution& solution) {
    for (const SolutionStep& piece : solution)
        for (const ScenarioStep& step : scenarioStepsOf(*puzzle.rules, piece))
            puzzle.steps.push_back(step);
    const json::Value result = playScenario(puzzle);
    return !solution.empty() && json::toCompact(result["board"]) == "[]" &&
           json::toCompact(result["over"]) == "null";
}

/// Tries every placement of every piece in order, with no pruning and no hold.
int countClearsPlainly(const Ruleset& rules, const Bitboard& stack,
                       std::span<const PieceId> queue) {
    if (queue.empty()) return 0;
    PlacementList placements{rules};
    plainSearch(rules, stack, spawnOf(rules, stack, queue[0]), placements, {.spins = false});
    int clears = 0;
    for (const Placement& placement : placements) {
        Bitboard next = stack;
        next.stamp(rules.shapeOf(placement.piece), placement.piece.at);
        next.clearFullRows();
        clears += next.stackHeight() == 0 ? 1 : countClearsPlainly(rules, next, queue.subspan(1));
    }
    return clears;
}

/// The same question with hold, which may be emptied after the queue has run out.
bool canClearPlainly(const Ruleset& rules, const Bitboard& stack, std::span<const PieceId> queue,
                     std::optional<PieceId> held) {
    const auto clearsWith = [&](PieceId id, std::size_t used, std::optional<PieceId> kept) {
        PlacementList placements{rules};
        plainSearch(rules, stack, spawnOf(rules, stack, id), placements, {.spins = false});
        return std::ranges::any_of(placements, [&](const Placement& placement) {
            Bitboard next = stack;
            next.stamp(rules.shapeOf(placement.piece), placement.piece.at);
            next.clearFullRows();
            return next.stackHeight() == 0 ||
                   canClearPlainly(rules, next, queue.subspan(used), kept);
        });
    };
    if (queue.empty()) return held && clearsWith(*held, 0, std::nullopt);
    if (clearsWith(queue[0], 1, held)) return true;
    return held ? clearsWith(*held, 1, queue[0])
                : queue.size() > 1 && clearsWith(queue[1], 2, queue[0]);
}

/// Small pieces of several sizes, two of which are not joined up.
std::shared_ptr<const Ruleset> oddPieces(const std::string& hold) {
    return parseRuleset(R"({"board": {"width": 4, "height": 14}, "pieces": {
        "D": {"shape": ["XX", ".."]}, "V": {"shape": ["X.", "XX"]},
        "G": {"shape": ["...", "X.X", "..."]}, "L": {"shape": ["..X", "XXX", "..."]},
        "E": {"states": [["XX", "..", "XX"]]}})" +
                        hold + "}");
}

constexpr std::string_view sixRows = R"({"board": ["XX........", "XX........", "XXX......X",
                                                   "XXXXXXX..X", "XXXXXX...X", "XXXXXXX.XX"]})";

} // namespace

TEST_CASE("the solver clears a well-known field, and its steps play") {
    Scenario puzzle = puzzleFrom(sixRows);
    for (const char* queue : {"IOLJSZT", "TZSJLOI", "SZOITLJ", "OSZJLIT"}) {
        puzzle.position.queue = parseQueue(*puzzle.rules, queue);
        const SolveResult result = solvePuzzle(puzzle);
        REQUIRE(result.solutions.size() == 1);
        CHECK(emptiesTheBoard(puzzle, result.solutions[0]));
    }
}

TEST_CASE("the solver finds nothing for the two orders that cannot clear that field") {
    Scenario puzzle = puzzleFrom(sixRows);
    for (const char* queue : {"IJTZSOL", "JITZSOL"}) {
        puzzle.position.queue = parseQueue(*puzzle.rules, queue);
        const SolveResult result = solvePuzzle(puzzle);
        CHECK(result.complete);
        CHECK(result.solutions.empty());
    }
}

TEST_CASE("the solver finds as many clears as trying everything does") {
    const auto rules = oddPieces(R"(, "hold": false)");
    std::size_t total = 0;
    for (const char* text :
         {"DDDD", "LDD", "VDV", "GGLL", "LDGL", "VVV", "LLDD", "DGDG", "EE", "EDED"}) {
        CAPTURE(text);
        const Scenario puzzle{.rules = rules, .position = {.queue = parseQueue(*rules, text)}};
        const std::size_t found = solvePuzzle(puzzle, {.all = true}).solutions.size();
        CHECK(found == countClearsPlainly(*rules, Bitboard{rules->board}, puzzle.position.queue));
        total += found;
    }
    CHECK(total > 20);
}

TEST_CASE("the solver clears just those random positions that trying everything does") {
    const auto rules = oddPieces("");
    const MoveGenerator generator{*rules};
    Random random{1};
    std::array<int, 2> outcomes{};
    for (int round = 0; round < 150; ++round) {
        CAPTURE(round);
        Board board{rules->board};
        for (int y = random.below(3); y >= 0; --y) {
            const int cells = random.below(15);
            for (int x = 0; x < 4; ++x)
                if (((cells >> x) & 1) != 0) board.set({x, y}, Block{});
        }
        Position position{board, std::vector<PieceId>(3)};
        for (PieceId& id : position.queue) id = static_cast<PieceId>(random.below(5));
        if (round % 3 == 0) {
            position.hold = position.queue.back();
            position.queue.pop_back();
        }
        const bool isClearable =
            canClearPlainly(*rules, board.bits(), position.queue, position.hold);
        const SolveResult result = findPerfectClears(generator, startFrom(rules, position),
                                                     {.knownPieces = position.queue.size()});
        CHECK(result.solutions.size() == (isClearable ? 1 : 0));
        ++outcomes[isClearable ? 1 : 0];
    }
    CHECK(std::ranges::min(outcomes) > 20);
}

TEST_CASE("on random rules the solver clears what trying everything does, or says what stops it") {
    int solved = 0;
    int solvedBig = 0;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const auto rules = std::make_shared<const Ruleset>(
            test::randomRules(random, {"gravity", "hold", "spawn", "top_out"}));
        // Full rows with the shape of one piece cut out of them.
        const Shape& shape = rules->pieces[0].states.back();
        const Point at = Point{random.below(rules->board.width - shape.size.x + 1), 0} - shape.low;
        Board board{rules->board};
        for (int y = 0; y < shape.size.y; ++y)
            for (int x = 0; x < rules->board.width; ++x) board.set({x, y}, Block{});
        for (const Point cell : shape.cells) board.set(at + cell, std::nullopt);
        if (board.clearFullRows().any()) continue;

        const Engine game = startFrom(rules, {board, {0}});
        if (!game.piece() || fallIn(game) != Fall::Free) continue;
        const SolveResult result =
            findPerfectClears(MoveGenerator{*rules}, game, {.knownPieces = 1});
        const bool fits = countClearsPlainly(*rules, board.bits(), std::array{PieceId{0}}) > 0;
        CHECK(fits == (!result.solutions.empty() || result.hasUnplayable));
        if (result.solutions.empty()) continue;
        Engine played = game;
        CHECK(playStep(played, result.solutions[0][0]));
        CHECK(stateOf(played).board.bits().stackHeight() == 0);
        ++(rules->scale > 1 ? solvedBig : solved);
    }
    CHECK(solved > 20);
    CHECK(solvedBig > 3);
}

TEST_CASE("big pieces have perfect clears and drills") {
    const auto rules = parseRuleset(R"({"extends": "guideline", "scale": 2})");
    const Scenario puzzle{.rules = rules, .position = {.queue = parseQueue(*rules, "LLOIJJ")}};
    const SolveResult result = solvePuzzle(puzzle);
    REQUIRE(result.solutions.size() == 1);
    CHECK(emptiesTheBoard(puzzle, result.solutions[0]));
    CHECK(dealDrill(rules, {}, {}).has_value());
}

TEST_CASE("the solver need not fill an empty row under a floating stack") {
    const Scenario puzzle =
        puzzleFrom(R"({"board": ["XXXXXXX...", "XXXXXXXXX.", ".........."], "queue": "J"})");
    const SolveResult result = solvePuzzle(puzzle);
    REQUIRE(result.solutions.size() == 1);
    CHECK(emptiesTheBoard(puzzle, result.solutions[0]));
}

TEST_CASE("the solver may clear more rows than the board has") {
    const auto rules = parseRuleset(R"({"board": {"width": 3, "height": 4, "buffer": 0},
        "pieces": {"D": {"states": [["XX"]]}, "M": {"states": [["X"]]}}, "hold": false})");
    const Scenario puzzle{.rules = rules,
                          .position = {.queue = parseQueue(*rules, "DDMDMDMDMDMM")}};
    const SolveResult result = solvePuzzle(puzzle);
    REQUIRE(result.solutions.size() == 1);
    CHECK(result.solutions[0].size() == 12);
}

TEST_CASE("the solver holds as the rules allow") {
    const auto solutionsOf = [](const std::string& pieces) {
        const Scenario puzzle =
            puzzleFrom(R"({"board": ["XXXXXX....", "XXXXXX...."], )" + pieces + "}");
        const std::vector<Solution> solutions = solvePuzzle(puzzle, {.all = true}).solutions;
        for (const Solution& solution : solutions) CHECK(emptiesTheBoard(puzzle, solution));
        return solutions;
    };
    CHECK(solutionsOf(R"("queue": "OO")").size() == 2);
    CHECK(solutionsOf(R"("queue": "OSO")").size() == 2);
    CHECK(solutionsOf(R"("queue": "O", "hold": "O")").at(0).at(1).hold);
    CHECK(solutionsOf(R"("queue": "OSSO")").empty());
    CHECK(solutionsOf(R"("queue": "O")").empty());
    CHECK(solutionsOf(R"("queue": "OO", "hold": "S", "rules": "arcade")").size() == 2);
    CHECK(solutionsOf(R"("queue": "OSO", "rules": "arcade")").empty());
}

TEST_CASE("the solver starts from where the piece is") {
    const Scenario puzzle = puzzleFrom(R"({"rules": "arcade", "queue": "O",
        "board": ["..XXXXXX..", "..XXXXXX.."], "piece": {"name": "O", "state": "0", "at": [8, 0]}})");
    const SolveResult result = solvePuzzle(puzzle, {.all = true});
    REQUIRE(result.solutions.size() == 1);
    CHECK(result.solutions[0][0].path.empty());
}

TEST_CASE("under 20G the solver does not carry a piece over a gap") {
    Scenario puzzle = puzzleFrom(R"({"rules": "arcade", "queue": "OO",
                                     "board": ["XXXX..XX..", "XXXX..XX.."]})");
    CHECK(solvePuzzle(puzzle, {.all = true}).solutions.size() == 2);
    puzzle.options.level = 500;
    const SolveResult result = solvePuzzle(puzzle, {.all = true});
    REQUIRE(result.solutions.size() == 1);
    CHECK(emptiesTheBoard(puzzle, result.solutions[0]));
}

TEST_CASE("the solver offers only what can be played within the lock delay, or says why not") {
    const auto solveUnder = [](const std::string& delay, const std::string& row) {
        const auto rules = parseRuleset(fmt::format(
            R"({{"extends": "arcade", "gravity": "20G", "lock": {{"delay": "{delay}"}}}})",
            fmt::arg("delay", delay)));
        return solvePuzzle(
            {.rules = rules,
             .position = {boardFromGrid(*rules, {row, row}), parseQueue(*rules, "O")}});
    };
    // The fourth shift comes six frames after the first.
    CHECK(solveUnder("7f", "..XXXXXXXX").solutions.size() == 1);
    const SolveResult tooFar = solveUnder("6f", "..XXXXXXXX");
    CHECK(tooFar.solutions.empty());
    CHECK(tooFar.hasUnplayable);
    CHECK(solveUnder("4f", "XX..XXXXXX").solutions.size() == 1);
    CHECK_FALSE(solveUnder("4f", "X.X.XXXXXX").hasUnplayable);
}

TEST_CASE("the solver offers no tuck where nothing can lower the piece") {
    const auto canTuckWith = [](const std::string& softDrop) {
        const auto rules = parseRuleset(
            fmt::format(R"({{"extends": "guideline", "gravity": "0G", "soft_drop": {drop}}})",
                        fmt::arg("drop", softDrop)));
        Engine game = startFrom(
            rules, {boardFromGrid(*rules, {".........X", "X........."}), parseQueue(*rules, "I")});
        const Piece tucked = game.ghost().value_or(Piece{}).movedBy({3, 0});
        SolutionStep step{.placement = {tucked}};
        return verifyStep(game, step);
    };
    CHECK(canTuckWith("{}"));
    CHECK_FALSE(canTuckWith("false"));
    CHECK_FALSE(canTuckWith(R"({"locks": true})"));
}

TEST_CASE("the solver offers no clear that tops out on the way") {
    const auto solutionsWith = [](const std::string& topRow) {
        const auto rules = parseRuleset(R"({"extends": "guideline", "top_out": {"top_row": )" +
                                        topRow + R"(}, "board": {"width": 4, "height": 4}})");
        Board board{rules->board};
        for (int y = 0; y < 4; ++y)
            for (const int x : {0, 3}) board.set({x, y}, Block{});
        const Scenario puzzle{.rules = rules, .position = {board, parseQueue(*rules, "II")}};
        return solvePuzzle(puzzle).solutions.size();
    };
    CHECK(solutionsWith("false") == 1);
    CHECK(solutionsWith("true") == 0);
}

TEST_CASE("progress is reported between solutions, however few positions they take") {
    const Scenario puzzle = puzzleFrom(R"({"board": ["XX........"], "queue": "II"})");
    std::size_t reports = 0;
    const SolveResult result =
        solvePuzzle(puzzle, {.all = true, .onProgress = [&](int, double) { ++reports; }});
    CHECK(result.solutions.size() > 1);
    CHECK(reports >= result.solutions.size());
}

TEST_CASE("another thread can cancel the solver") {
    const Scenario puzzle = puzzleFrom(R"({"queue": "SZSZSZSZSZSZSZSZSZSZSZSZSZSZSZ"})");
    std::atomic<bool> cancel = false;
    std::atomic<bool> reported = false;
    std::thread canceller{[&] {
        while (!reported) std::this_thread::yield();
        cancel = true;
    }};
    const SolveResult result = solvePuzzle(
        puzzle, {.all = true, .cancel = CancelToken{cancel}, .onProgress = [&](int, double) {
                     reported = true;
                 }});
    reported = true;
    canceller.join();
    CHECK_FALSE(result.complete);
}

TEST_CASE("every shipped ruleset has drills, and they can be solved") {
    for (const std::string& file : shipped::list("data/rulesets", ".json")) {
        CAPTURE(file);
        const auto rules = loadRuleset(std::filesystem::path{file}.stem().string());
        const EngineOptions options{.seed = 3};
        const std::optional<Drill> drill = dealDrill(rules, options);
        REQUIRE(drill.has_value());
        CHECK(std::ssize(drill->position.queue) <= rules->previews + 1);
        CHECK(emptiesTheBoard({.rules = rules, .options = options, .position = drill->position},
                              drill->solution));
    }
}

} // namespace kickwell
