#include "graded_run.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

// The expected values are those of shiromino, Cambridge and NullpoMino; docs/shipped-modes.md says
// which is followed where they differ.
namespace kickwell::test {
namespace {

struct Delays {
    int level;
    int entry;
    int entryAfterClear;
    int das;
    int lock;
    int clear;
};

int framesToLock(GradedRun run) {
    Lane& lane = run.lane();
    lane.edit([](Engine& engine) {
        Editor{engine}.setGravity(true);
        Editor{engine}.lower(limits::maxRows);
    });
    int frames = 0;
    for (; lane.engine().piece() && frames < 100; ++frames) lane.tick();
    return frames;
}

int framesBetweenFirstShifts(GradedRun run) {
    Lane& lane = run.lane();
    const std::vector<Input> press{{Action::Left, true}};
    lane.tick({press});
    const int column = lane.engine().piece().value().at.x;
    int frames = 0;
    for (; lane.engine().piece().value().at.x == column && frames < 100; ++frames) lane.tick();
    return frames;
}

void checkDelays(std::string_view mode, const std::vector<Delays>& table) {
    for (const std::string_view ruleset : {"", "guideline", "classic"}) {
        for (const Delays& row : table) {
            INFO(ruleset, " at level ", row.level);
            const GradedRun run(mode, row.level, ruleset);
            CHECK(GradedRun{run}.place(0) == row.entry);
            CHECK(framesToLock(run) == row.lock);
            CHECK(framesBetweenFirstShifts(run) == row.das);
            // A single leads to the level whose delays then count.
            CHECK(GradedRun(mode, std::max(0, row.level - 1), ruleset).place(1) ==
                  row.clear + row.entryAfterClear);
        }
    }
}

struct SectionPlan {
    int frames = 3100;
    int quads = 2;
};
using MasterPlan = std::array<SectionPlan, 10>;

/// Beyond its quads a section is made of triples or, for a low grade, of pieces that clear nothing.
GradedRun playMaster(const MasterPlan& plan, bool earnsLittle = false,
                     std::string_view ruleset = "") {
    GradedRun run("master", 0, ruleset);
    Ticks due = 0;
    int end = 0;
    for (const SectionPlan& section : plan) {
        end = std::min(end + 100, 999);
        for (int quad = 0; quad < section.quads; ++quad) run.place(4);
        while (earnsLittle && run.level() + 3 < end) run.place(0);
        run.approach(end, 3);
        due += section.frames;
        run.waitUntil(due);
        run.place(3);
    }
    REQUIRE(run.level() == 999);
    return run;
}

bool earnsM(const MasterPlan& plan) { return playMaster(plan).grade() == "M"; }

MasterPlan planWith(std::size_t section, SectionPlan change, int othersFrames = 3000) {
    MasterPlan plan;
    plan.fill({.frames = othersFrames});
    plan.at(section) = change;
    return plan;
}

/// From just below `level`, a quad passes it at this frame.
GradedRun passAt(std::string_view mode, int level, Ticks frame) {
    GradedRun run(mode, level - 1);
    run.waitUntil(frame);
    run.place(4);
    return run;
}

/// Pieces that clear nothing, until a row rises; 0 if none does.
int piecesUntilRise(GradedRun& run) {
    for (int pieces = 1; pieces <= 30; ++pieces) {
        run.place(0);
        if (run.value("height") == 5) return pieces;
    }
    return 0;
}

} // namespace

TEST_CASE("the graded modes keep their own rules under every shipped ruleset") {
    const GameLoader loader(std::nullopt);
    const std::vector<LoadedRuleset> rulesets = loader.rulesets();
    for (const std::string_view name : {"master", "death", "shirase"}) {
        const LoadedMode mode = loader.mode(name);
        const LoadedRuleset own = loader.rulesFor(mode);
        for (const LoadedRuleset& ruleset : rulesets) {
            const LoadedRuleset laid = withRulesOf(mode, ruleset);
            INFO(name, " under ", ruleset.name);
            REQUIRE(laid.diagnostics.text() == "");
            for (const std::string_view key :
                 {"clock", "randomizer", "previews", "hold", "ghost", "handling", "auto_shift",
                  "levels", "gravity", "gravity_growth", "timing", "top_out", "spins", "scoring",
                  "grade_points", "grades"})
                CHECK_MESSAGE(laid.resolved[key] == own.resolved[key], key);
            CHECK(laid.rules->lock.delay == own.rules->lock.delay);
        }
    }
}

TEST_CASE("Master's delays follow the level") {
    checkDelays("master", {{0, 25, 25, 15, 30, 40},
                           {499, 25, 25, 15, 30, 40},
                           {500, 25, 25, 9, 30, 25},
                           {600, 25, 25, 9, 30, 25},
                           {601, 25, 16, 9, 30, 16},
                           {701, 16, 12, 9, 30, 12},
                           {801, 12, 6, 9, 30, 6},
                           {900, 12, 6, 7, 30, 6},
                           {901, 12, 6, 7, 17, 6}});
}

TEST_CASE("Death's delays follow the level") {
    checkDelays("death", {{0, 16, 12, 11, 30, 12},
                          {100, 16, 12, 11, 30, 12},
                          {101, 12, 6, 11, 26, 6},
                          {200, 12, 6, 10, 26, 6},
                          {201, 12, 6, 10, 22, 6},
                          {300, 12, 6, 9, 22, 6},
                          {301, 6, 6, 9, 18, 6},
                          {400, 6, 6, 7, 18, 6},
                          {401, 5, 5, 7, 15, 5},
                          {500, 4, 4, 7, 15, 4}});
}

TEST_CASE("Shirase's delays follow the level") {
    checkDelays("shirase", {{0, 10, 6, 9, 18, 6},
                            {100, 10, 5, 7, 18, 5},
                            {200, 10, 4, 7, 17, 4},
                            {300, 4, 4, 7, 15, 4},
                            {500, 4, 3, 5, 13, 3},
                            {600, 4, 3, 5, 12, 3},
                            {1100, 4, 3, 5, 10, 3},
                            {1200, 4, 3, 5, 8, 3}});
}

TEST_CASE("a piece adds a level except at a stop, and Shirase's clears add 1, 2, 4 and 6") {
    const auto levelAfter = [](std::string_view mode, int level, int lines) {
        GradedRun run(mode, level);
        run.place(lines);
        return run.level();
    };
    CHECK(levelAfter("master", 98, 0) == 99);
    CHECK(levelAfter("master", 99, 0) == 99);
    CHECK(levelAfter("master", 99, 4) == 104);
    CHECK(levelAfter("death", 998, 0) == 998);
    CHECK(levelAfter("shirase", 998, 0) == 999);
    CHECK(levelAfter("shirase", 1299, 0) == 1299);
    for (const auto& [lines, gain] : {std::pair{1, 1}, {2, 2}, {3, 4}, {4, 6}})
        CHECK(levelAfter("shirase", 10, lines) == 10 + gain + 1);
}

TEST_CASE("Master's grade points decay while a piece waits, and count more at high levels") {
    GradedRun quick("master");
    CHECK(quick.grade() == "9");
    quick.place(4);
    GradedRun slow = quick;
    quick.place(4);
    CHECK(quick.grade() == "8");

    slow.place(0);
    slow.waitUntil(300);
    slow.place(4);
    CHECK(slow.grade() == "9");

    GradedRun high("master", 250);
    high.place(4);
    CHECK(high.grade() == "8");
}

TEST_CASE("Master's invisible roll gives M, and GM to one who survives it") {
    for (const std::string_view ruleset : {"", "guideline", "dtet"}) {
        GradedRun run = playMaster({}, false, ruleset);
        CHECK(run.grade() == "M");
        CHECK(run.value("height") == 0);
        CHECK(run.rules().fade.value().after == 0);
        GradedRun fallen = run;
        GradedRun orange = run;

        CHECK(run.waitForTheEnd() == 3701);
        CHECK(run.outcome() == Outcome::Won);
        CHECK(run.grade() == "GM");
        CHECK(run.lane().timePlayed() == 31'000);

        fallen.topOut();
        CHECK(fallen.outcome() == Outcome::Won);
        CHECK(fallen.grade() == "M");

        for (const int lines : {4, 4, 4, 4, 4, 4, 4, 3}) orange.place(lines);
        GradedRun green = orange;
        orange.place(1);
        orange.waitForTheEnd();
        green.waitForTheEnd();
        CHECK(orange.value("orange_line") == 1);
        CHECK(green.value("orange_line") == 0);
    }
}

TEST_CASE("Master's fading roll leaves the grade alone, and marks it if it is survived") {
    GradedRun run = playMaster({}, true);
    const std::string grade = run.grade();
    CHECK(run.value("good_sections") == 10);
    CHECK(grade != "S9");
    CHECK(grade != "M");
    CHECK(run.rules().fade.value().after == 240);
    CHECK(run.rules().fade.value().over == 60);

    GradedRun fallen = run;
    fallen.topOut();
    CHECK(fallen.value("orange_line") == 0);

    for (int quad = 0; quad < 10; ++quad) run.place(4);
    run.waitForTheEnd();
    CHECK(run.outcome() == Outcome::Won);
    CHECK(run.grade() == grade);
    CHECK(run.value("orange_line") == 1);
}

TEST_CASE("M asks for each section's quads") {
    CHECK_FALSE(earnsM(planWith(0, {3000, 1})));
    CHECK_FALSE(earnsM(planWith(4, {3000, 1})));
    CHECK(earnsM(planWith(5, {3000, 1})));
    CHECK_FALSE(earnsM(planWith(5, {3000, 0})));
    CHECK(earnsM(planWith(8, {3000, 1})));
    CHECK_FALSE(earnsM(planWith(8, {3000, 0})));
    CHECK(earnsM(planWith(9, {3000, 0})));
}

TEST_CASE("M asks for each section's time, and the game's, to the frame") {
    CHECK(earnsM(planWith(4, {3900})));
    CHECK_FALSE(earnsM(planWith(4, {3901})));
    for (const std::size_t section : {6, 9}) {
        CHECK(earnsM(planWith(section, {3120})));
        CHECK_FALSE(earnsM(planWith(section, {3121})));
    }

    // The mean of the first five is 3,100 frames, though the fifth took 3,000.
    MasterPlan plan = planWith(0, {3500});
    plan[5].frames = 3220;
    CHECK(earnsM(plan));
    plan[5].frames = 3221;
    CHECK_FALSE(earnsM(plan));

    CHECK(earnsM(planWith(9, {3150}, 3150)));
    CHECK_FALSE(earnsM(planWith(9, {3151}, 3150)));
}

TEST_CASE("a game of Master that skips sections cannot earn M") {
    GradedRun run("master", 750);
    run.approach(999, 4);
    run.place(4);
    CHECK(run.level() == 999);
    CHECK(run.grade() == "S9");
}

TEST_CASE("Death gives M for level 500 in time, and otherwise ends there with no grade") {
    const GradedRun inTime = passAt("death", 500, 12'300);
    CHECK(inTime.isPlaying());
    CHECK(inTime.level() == 504);
    CHECK(inTime.grade() == "M");

    const GradedRun late = passAt("death", 500, 12'301);
    CHECK(late.outcome() == Outcome::Lost);
    CHECK(late.level() == 500);
    CHECK(late.grade().empty());
}

TEST_CASE("Death gives GM at level 999, and a roll that is seen") {
    GradedRun run("death");
    run.approach(999, 4);
    CHECK(run.grade() == "M");
    run.place(4);
    CHECK(run.grade() == "GM");
    CHECK_FALSE(run.rules().fade);
    CHECK(run.waitForTheEnd() == 3701);
    CHECK(run.outcome() == Outcome::Won);
}

TEST_CASE("missing a time limit disturbs neither the piece in play nor those to come") {
    GradedRun run("shirase", 499);
    run.waitUntil(8875);
    GradedRun early("shirase", 499);
    CHECK(framesToLock(run) == framesToLock(early));
    run.waitUntil(9000);
    for (int piece = 0; piece < 30; ++piece) {
        run.place(0);
        early.place(0);
        CHECK(std::ranges::equal(run.lane().previews(), early.lane().previews()));
    }
}

TEST_CASE("Shirase has time limits at 500 and 1000, which are longer under World") {
    for (const auto& [mode, limit] : {std::pair{"shirase", 8880}, {"shirase-world", 10'980}}) {
        for (const int times : {1, 2}) {
            const Ticks frames = Ticks{limit} * times;
            CHECK(passAt(mode, 500 * times, frames).isPlaying());
            const GradedRun late = passAt(mode, 500 * times, frames + 1);
            CHECK(late.outcome() == Outcome::Lost);
            CHECK(late.level() == 500 * times);
        }
    }
}

TEST_CASE("Shirase gives a grade for each section that is fast enough") {
    for (const auto& [level, limit] :
         {std::pair{100, 3600}, {200, 3600}, {300, 3000}, {1300, 3000}}) {
        CHECK(passAt("shirase", level, limit).grade() == "S1");
        CHECK(passAt("shirase", level, limit + 1).grade().empty());
    }
}

TEST_CASE("Shirase raises a copy of the bottom row from level 500 to 999") {
    for (const auto& [level, pieces] :
         {std::pair{400, 0}, {500, 20}, {600, 18}, {700, 10}, {800, 9}, {900, 8}, {1000, 0}}) {
        CAPTURE(level);
        GradedRun run("shirase", level);
        CHECK(piecesUntilRise(run) == pieces);
        CHECK(piecesUntilRise(run) == pieces);
    }

    GradedRun run("shirase", 900);
    run.place(4);
    CHECK(run.value("debt") == 0);
    for (int piece = 0; piece < 5; ++piece) run.place(0);
    run.place(3);
    CHECK(piecesUntilRise(run) == 8 - (5 + 1 - 3));
    const Bitboard& stack = stateOf(run.lane().engine()).board.bits();
    CHECK(stack.row(0) == stack.row(1));
    CHECK(stack.row(0) != stack.row(2));
}

TEST_CASE("Shirase ends with S13 and a roll of big pieces") {
    for (const std::string_view ruleset : {"", "guideline", "dtet"}) {
        GradedRun run("shirase", 0, ruleset);
        run.approach(1300, 4);
        CHECK(run.rules().palette.size() == 1);
        run.place(4);
        CHECK(run.level() == 1300);
        CHECK(run.grade() == "S13");
        CHECK(run.value("height") == 0);
        CHECK(run.rules().scale == 2);
        CHECK(framesToLock(run) == 15);
        CHECK(run.waitForTheEnd() == 3238);
        CHECK(run.outcome() == Outcome::Won);
    }
}

} // namespace kickwell::test
