#include "app/harness.hpp"
#include "app/screens/learn/learn_cards.hpp"
#include "app/screens/learn/lesson_run.hpp"
#include "app/screens/learn/lesson_scene.hpp"
#include "app/screens/learn/opener_file.hpp"
#include "app/screens/learn/own_puzzles_scene.hpp"
#include "app/screens/learn/review_scene.hpp"
#include "app/screens/play/play_scene.hpp"
#include "app/screens/practice/practice_scene.hpp"
#include "store/daily.hpp"
#include "store/records_json.hpp"
#include "support/stand_in.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kickwell::app {
namespace {

using namespace std::chrono_literals;

struct Learner : test::Harness {
    void openCourse(std::string_view name) {
        open([name](Context& context) {
            const std::vector<CourseFile> files = loadCourses(context.loader);
            return makeLessonScene(context,
                                   std::ranges::find(files, name, &CourseFile::name)->course);
        });
    }

    void openCard(std::string_view group, std::string_view card) {
        open(makeLearnScene);
        click(group);
        click(card);
    }

    void solveFirstLesson() { press(Key::Left, Key::Left, Key::Left, Command::HardDrop); }

    void topOut() {
        waitUntil([this] {
            press(Command::HardDrop);
            return isAt("Results").found;
        });
    }

    void solveLastLesson() {
        press(Key::N, Key::N, Key::N, Key::N, Command::TurnClockwise);
        slide(Command::Right);
        press(Command::HardDrop);
        waitForTitle("That was the last");
    }

    void slide(Command direction) {
        hold(direction);
        wait(700ms);
        release(direction);
    }
};

Outcome outcomeOfSolution(const Course& course, int stage) {
    LessonRun run{course, stage, {.das = 900ms}};
    CHECK(run.advice() != nullptr);
    for (const ScenarioStep& step : course.steps[stage].solution) run.perform(step);
    return run.outcome();
}

TEST_CASE("every shipped lesson and puzzle is won by what Show me plays") {
    const GameLoader loader{std::nullopt};
    int stages = 0;
    for (const CourseFile& file : loadCourses(loader)) {
        CAPTURE(file.name);
        REQUIRE(file.problem.empty());
        std::set<std::string> ids;
        for (int stage = 0; stage < file.course->size(); ++stage, ++stages) {
            CAPTURE(stage);
            CHECK(outcomeOfSolution(*file.course, stage) == Outcome::Won);
            CHECK(ids.insert(file.course->steps[stage].id).second);
        }
    }
    CHECK(stages >= 120);
}

TEST_CASE("every shipped opener is dealt bags that build it, some of them mirrored") {
    const std::vector<OpenerFile> openers = loadOpeners(GameLoader{std::nullopt});
    CHECK(openers.size() >= 6);
    int mirrored = 0;
    for (const OpenerFile& opener : openers) {
        CAPTURE(opener.name);
        REQUIRE(opener.problem.empty());
        const Course course = dealCourse(opener, 0, 1);
        REQUIRE(course.size() == 5);
        for (int stage = 0; stage < course.size(); ++stage) {
            CHECK(outcomeOfSolution(course, stage) == Outcome::Won);
            mirrored += course.mode.stages[stage].name.ends_with("mirrored") ? 1 : 0;
        }
        CHECK(course.steps.back().outline < course.steps.front().outline);
    }
    CHECK(mirrored > 0);
    CHECK(dealCourse(openers.front(), 15, 1).steps.front().outline == 0);
}

TEST_CASE_FIXTURE(Learner, "a lesson of one piece shows neither hold nor previews") {
    openCourse("first-steps");
    CHECK_FALSE(shows("HOLD"));
    CHECK_FALSE(shows("NEXT"));
    CHECK_FALSE(shows("C Hold"));
    press(Key::N, Key::N, Key::N);
    REQUIRE(isAt("First steps: Hold"));
    CHECK(shows("HOLD"));
    CHECK(shows("NEXT"));
    CHECK(shows("C Hold"));
}

TEST_CASE_FIXTURE(Learner, "a course's card lists its stages, as far as there is room") {
    const std::vector<std::string> stages(40, R"({"name": "Square", "queue": "O"})");
    folders.home.write("data/kickwell/lessons/long.json",
                       fmt::format(R"({{"stages": [{}]}})", fmt::join(stages, ",")));
    open(makeLearnScene);
    CHECK(shows("Move and drop Clear a line Rotate Hold"));
    CHECK_FALSE(shows(" more"));
    click("Yours");
    CHECK(shows("Square and "));
    CHECK(shows(" more"));
}

TEST_CASE_FIXTURE(Learner, "a newcomer is offered lessons, and what is solved is kept") {
    start();
    waitUntil([this] { return shows("New here?").found; });
    click("Learn");
    press(Command::Confirm);
    CHECK(isAt("First steps: Move and drop"));
    CHECK(shows("Then press Space to drop it."));
    solveFirstLesson();
    CHECK(shows("Solved"));
    waitForTitle("Clear a line");

    start();
    CHECK_FALSE(shows("New here?"));
    click("Learn");
    CHECK(shows("1 of 5 solved"));
    press(Command::Confirm);
    CHECK(isAt("Clear a line"));
}

TEST_CASE_FIXTURE(Learner, "a lost stage is tried again at a key, and a hint gives the keys") {
    openCourse("first-steps");
    wait(30s);
    CHECK_FALSE(shows("Not this time"));
    press(Command::HardDrop);
    CHECK(shows("Not this time"));
    press(Command::HardDrop, Key::H);
    CHECK(shows("From the top, press ← ← ← Space"));
    press(Key::Right, Key::U);
    solveFirstLesson();
    CHECK(shows("Solved"));
}

TEST_CASE_FIXTURE(Learner, "Show me plays the solution, and solves nothing") {
    openCourse("t-spins");
    press(Key::O);
    CHECK(shows("Watch"));
    wait(6s);
    CHECK_FALSE(shows("Watch"));
    CHECK(context().store.achievements().empty());

    press(Command::TurnClockwise);
    slide(Command::SoftDrop);
    slide(Command::SoftDrop);
    press(Command::TurnClockwise, Command::HardDrop);
    CHECK(shows("Solved"));
}

TEST_CASE_FIXTURE(Learner, "a lesson in finesse counts the presses") {
    openCourse("finesse");
    press(Key::Left);
    slide(Command::Left);
    press(Command::HardDrop);
    CHECK(shows("That took more presses"));
    press(Key::R);
    slide(Command::Left);
    press(Command::HardDrop);
    CHECK(shows("Solved"));
}

TEST_CASE_FIXTURE(Learner, "a pasted fumen becomes an opener, which catches a wrong piece") {
    start();
    context().window->setClipboardText("no code");
    openCard("Openers", "Paste a fumen");
    CHECK(dataFiles("openers").empty());
    context().window->setClipboardText("v115@RhRpHeRpReAgH");
    press(Command::Confirm);
    CHECK(dataFiles("openers").size() == 1);
    CHECK(isAt("Pasted opener 1"));
    press(Command::HardDrop);
    CHECK(shows("That piece goes elsewhere"));
    press(Command::HardDrop);
    CHECK_FALSE(shows("That piece goes elsewhere"));
}

TEST_CASE_FIXTURE(Learner, "the practice room saves what was played as a puzzle, in a new file") {
    open(makePracticeScene);
    press(Key::F6);
    CHECK(dataFiles("lessons").empty());
    slide(Command::Left);
    press(Command::HardDrop, Command::TurnClockwise, Command::HardDrop, Key::F6, Key::F6);
    CHECK(dataFiles("lessons").size() == 2);
    const std::vector<CourseFile> files = loadCourses(context().loader);
    const CourseFile& saved = *std::ranges::find(files, "puzzle-2", &CourseFile::name);
    REQUIRE(saved.problem.empty());
    CHECK(saved.course->mode.stages.front().start->queue.size() == 2);
    CHECK(outcomeOfSolution(*saved.course, 0) == Outcome::Won);
}

TEST_CASE_FIXTURE(Learner, "a broken course or opener says why, and hides no other") {
    std::ignore = folders.home.write("data/kickwell/lessons/empty.json", R"({"name": "Empty"})");
    std::ignore =
        folders.home.write("data/kickwell/openers/odd.json", R"({"build": ["TTT......."]})");
    start();
    const std::vector<CourseFile> courses = loadCourses(context().loader);
    CHECK(courses.front().course != nullptr);
    CHECK(courses.back().problem.find("empty.json") != std::string::npos);
    CHECK(loadOpeners(context().loader).back().problem.find("odd.json:1:") != std::string::npos);
}

TEST_CASE_FIXTURE(Learner, "new puzzles are made on a thread for the chosen rules") {
    start({.rules = "pentomino"});
    open(makeOwnPuzzlesScene);
    awaitBackground([this] { return isAt("Puzzles for").found; });
    CHECK(shows("1 OF 10"));
}

TEST_CASE_FIXTURE(Learner, "the end of a course leads on to the next, or to a first game") {
    openCard("Lessons", "First steps");
    solveLastLesson();
    click("Next course: Clean stacking");
    CHECK(isAt("Clean stacking: No holes"));
    press(Key::Escape);
    click("Leave");
    click("First steps");
    solveLastLesson();
    click("Play your first game");
    CHECK(shows("Marathon"));
    press(Command::Back);
    CHECK(isAt("Learn"));
}

TEST_CASE_FIXTURE(Learner, "a hint follows a hold, and never calls a long press by that word") {
    openCourse("t-spins");
    press(Key::H);
    CHECK(shows("↓ until it lands"));
    openCourse("first-steps");
    press(Key::N, Key::N, Key::N, Key::H);
    CHECK(shows("press C → → → Space"));
    press(Command::Hold);
    CHECK(shows("press → → → Space"));
}

TEST_CASE_FIXTURE(Learner, "a pad alone reaches a lesson, its hint and its solution") {
    start();
    plugPad();
    press(PadControl::DpadDown, PadControl::DpadDown, PadControl::South, PadControl::South);
    CHECK(isAt("Move and drop"));
    CHECK_FALSE(shows("Space"));
    press(PadControl::Start, PadControl::DpadDown, PadControl::DpadDown, PadControl::DpadDown,
          PadControl::South);
    CHECK(shows("From the top, press"));
    press(PadControl::DpadLeft, PadControl::DpadLeft, PadControl::DpadLeft, PadControl::DpadUp);
    CHECK(shows("Solved"));
}

TEST_CASE_FIXTURE(Learner, "shipped courses are read once, and the player's own follow each edit") {
    start();
    const auto first = loadCourses(context().loader).front().course;
    CHECK(loadCourses(context().loader).front().course == first);
    for (const std::string name : {"Before", "After"}) {
        std::ignore =
            folders.home.write("data/kickwell/lessons/own.json",
                               R"({"stages": [{"queue": "O"}], "name": ")" + name + "\"}");
        const std::vector<CourseFile> files = loadCourses(context().loader);
        CHECK(std::ranges::find(files, "own", &CourseFile::name)->course->mode.name == name);
    }
}

TEST_CASE_FIXTURE(Learner, "the daily game says so, is counted, and leaves the chosen mode alone") {
    openCard("Every day", "Daily game");
    topOut();
    wait(3s);
    CHECK(shows("Daily games have bests of their own."));
    CHECK(context().mode->name == "marathon");
    CHECK(context().store.achievements()[dailyList].size() == 1);
    press(Command::Restart);
    CHECK(context().scenes.top().shownGame()->setup().seed ==
          dailyGameOf(dayOf(platform.date())).seed);

    start();
    open(makeLearnScene);
    click("Every day");
    CHECK(shows("Played today"));
    CHECK(shows("YOUR BESTS"));
    click("Your progress");
    CHECK(shows("GAMES 1"));
}

TEST_CASE_FIXTURE(Learner, "a daily game that is retried on the next day is that day's") {
    openCard("Every day", "Daily game");
    platform.dateAtTimeZero += 24h;
    press(Command::Restart);
    CHECK(shows("A new day has begun."));
    topOut();
    CHECK(context().store.achievements()[dailyList] == std::set<std::string>{"2026-03-02"});
}

TEST_CASE_FIXTURE(Learner, "a review lists mistakes and wasted presses, and opens their moment") {
    play();
    press(Key::Left, Key::Right);
    topOut();
    wait(3s);
    click("Review");
    awaitBackground([this] { return title() == "Review"; });
    CHECK(shows("one finesse fault"));
    CHECK(shows("2 presses; 0 would do"));
    press(Command::MenuUp);
    CHECK(shows("The better place is outlined"));
    press(Command::Confirm);
    CHECK(isAt("Practice"));
}

TEST_CASE_FIXTURE(Learner, "each player of a match can be reviewed") {
    Recorder match = test::newRecorder("guideline", "versus");
    test::playPieces(match, 3);
    open([&match](Context& context) { return makeReviewScene(context, match.replay()); });
    awaitBackground([this] { return title() == "Review"; });
    CHECK(shows("3 pieces"));
    click("Next player");
    awaitBackground([this] { return title() == "Review"; });
    CHECK(shows("0 pieces"));
}

TEST_CASE_FIXTURE(Learner, "totals and medals are built from the records, old ones included") {
    start();
    const std::string key =
        tableKey(*context().rules, context().loader.mode("sprint"), std::nullopt, false);
    const GameResult game{.won = true, .time = 1s, .lines = 40, .pieces = 100};
    RecordTable table{.key = key, .mode = "Sprint", .rank = Mode::Rank::Time};
    for (int count = 0; count < 120; ++count) table.add(game, {});
    quit();
    std::ignore = folders.home.write("data/kickwell/records.json", recordsText({{key, table}}));
    start();
    openCard("Every day", "Your progress");
    CHECK(shows("GAMES 120 TIME PLAYED 2:00 PIECES 12,000 LINES 4,800 MEDALS 3"));
}

} // namespace
} // namespace kickwell::app
