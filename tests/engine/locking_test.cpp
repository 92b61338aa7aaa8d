#include "rig.hpp"

#include <algorithm>
#include <utility>

namespace kickwell::test {
namespace {

Rig readyForFourLines(const std::string& members = "") {
    return Rig{variant("guideline", members),
               {.board = rows(5, "XXXXXXXXX."), .piece = "I", .state = 1, .at = {9, 0}}};
}

/// The column of each row's hole, from the oldest row of garbage to the newest.
std::vector<std::size_t> holesAfter(const std::string& members,
                                    std::initializer_list<int> attacks) {
    Rig rig{variant("guideline", members), {.piece = "O"}};
    for (const int attack : attacks) Editor{rig.engine}.receiveGarbage(attack);
    rig.tap(Action::HardDrop);
    std::vector<std::size_t> holes;
    for (const std::string& row : rig.grid())
        if (row.find('O') == std::string::npos) holes.push_back(row.find('.'));
    return holes;
}

std::vector<std::size_t> runLengths(const std::vector<std::size_t>& values) {
    std::vector<std::size_t> lengths;
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (index == 0 || values[index] != values[index - 1]) lengths.push_back(0);
        ++lengths.back();
    }
    return lengths;
}

std::string gradeAfter(const Ruleset& rules, std::int64_t scoreAt300, Ticks timeAt999) {
    Progress progress = Progress::startingAt(rules, 0);
    const auto reach = [&](int level, std::int64_t score, Ticks time) {
        const int before = std::exchange(progress.level, level);
        progress.score = score;
        progress.passCheckpoints(rules, before, time);
    };
    reach(302, scoreAt300, 15'300);
    reach(500, 40'000, 27'000);
    reach(998, 126'000, 40'000);
    CHECK(progress.grade(rules)->name == "S9");
    reach(999, 126'000, timeAt999);
    return progress.grade(rules)->name;
}

} // namespace

TEST_CASE("block out, lock out and garbage overflow are told apart") {
    const Rules rules = variant("guideline");
    CHECK(Rig{rules, {.board = rows(21, "XXXXXXXXX.")}}.engine.over() == GameOver::BlockOut);

    Rig hidden{rules, {.board = rows(20, "X........."), .piece = "O", .at = {0, 20}}};
    hidden.tap(Action::HardDrop);
    CHECK(hidden.engine.over() == GameOver::LockOut);

    Rig buried{rules, {.board = rows(39, "X........."), .piece = "O", .at = {4, 0}}};
    Editor{buried.engine}.receiveGarbage(2);
    buried.tap(Action::HardDrop);
    CHECK(buried.engine.over() == GameOver::TopOut);
    CHECK(buried.all(EventKind::Over).size() == 1);
}

TEST_CASE("a lock that clears lines is judged after the clear") {
    json::Grid board = rows(20, "X.........");
    board.insert(board.begin(), "....XXXXXX");
    Rig gone{variant("guideline"), {.board = board, .piece = "I", .at = {0, 20}}};
    gone.tap(Action::HardDrop);
    CHECK(gone.engine.lines() == 1);
    CHECK(!gone.engine.over());

    board = rows(18, "X.........");
    board.insert(board.begin(), "XXXX..XXXX");
    Rig lowered{
        variant("guideline", R"("board": {"height": 19}, "top_out": {"lock_out": "partial"})"),
        {.board = board, .piece = "O", .at = {4, 18}}};
    Board propped = stateOf(lowered.engine).board;
    propped.set({4, 17}, Block{});
    Editor{lowered.engine}.setBoard(propped);
    lowered.tap(Action::HardDrop);
    CHECK(lowered.engine.lines() == 1);
    CHECK(!lowered.engine.over());
}

TEST_CASE("an attack first cancels waiting garbage, and the rest is sent") {
    Rig some = readyForFourLines();
    Editor{some.engine}.receiveGarbage(3);
    some.tap(Action::HardDrop);
    CHECK(some.lastLock().attack == 4);
    CHECK(some.lastLock().sent == 1);
    CHECK(some.grid().size() == 1);

    Rig more = readyForFourLines();
    Editor{more.engine}.receiveGarbage(3);
    Editor{more.engine}.receiveGarbage(3);
    more.tap(Action::HardDrop);
    CHECK(more.lastLock().sent == 0);
    CHECK(more.all(EventKind::GarbageRose).at(0).amount == 2);
}

TEST_CASE("a ruleset may do without cancelling, and let a clear hold garbage back") {
    Rig rig = readyForFourLines(R"("garbage": {"cancel": false, "held_by_clear": true})");
    Editor{rig.engine}.receiveGarbage(3);
    rig.tap(Action::HardDrop);
    CHECK(rig.lastLock().sent == 4);
    CHECK(stateOf(rig.engine).garbage.waiting() == 3);
}

TEST_CASE("garbage waits for its delay, and rises no faster than the cap") {
    Rig rig{variant("guideline", R"("garbage": {"delay": "100ms", "max_per_lock": 2})")};
    Editor{rig.engine}.receiveGarbage(5);
    rig.tap(Action::HardDrop);
    CHECK(stateOf(rig.engine).garbageRows == 0);
    rig.wait(100);
    rig.tap(Action::HardDrop);
    CHECK(stateOf(rig.engine).garbageRows == 2);
    CHECK(stateOf(rig.engine).garbage.waiting() == 3);
}

TEST_CASE("the hole moves every so many rows, or with each attack") {
    using Lengths = std::vector<std::size_t>;
    CHECK(runLengths(holesAfter("", {3, 9, 5})) == Lengths{8, 8, 1});
    CHECK(runLengths(holesAfter(R"("garbage": {"hole_moves_every": "attack"})", {3, 9, 5})) ==
          Lengths{3, 9, 5});
}

TEST_CASE("more attacks than the queue has places lose no row") {
    GarbageQueue queue;
    for (int attack = 0; attack < 100; ++attack) queue.receive(2, attack);
    CHECK(queue.waiting() == 200);
    queue.cancel(195);
    CHECK(queue.waiting() == 5);
    queue.cancel(10);
    CHECK(queue.waiting() == 0);
}

TEST_CASE("a grade follows the score") {
    const Rules rules = variant("arcade");
    Progress progress = Progress::startingAt(*rules, 0);
    for (const auto& [score, name] :
         {std::pair{399, "9"}, {400, "8"}, {16'000, "S1"}, {999'999, "S9"}}) {
        progress.score = score;
        CHECK(progress.grade(*rules)->name == name);
    }
    CHECK(progress.grade(*variant("guideline")) == nullptr);
}

TEST_CASE("the top grade needs every checkpoint") {
    const Rules rules = variant("arcade");
    CHECK(gradeAfter(*rules, 12'000, 48'600) == "GM");
    CHECK(gradeAfter(*rules, 11'999, 48'600) == "S9");
    CHECK(gradeAfter(*rules, 12'000, 48'601) == "S9");
}

TEST_CASE("classic first levels up after the console's count of lines") {
    const Rules rules = variant("classic");
    for (int start = 0; start <= 29; ++start) {
        Progress progress = Progress::startingAt(*rules, start);
        const int goal = std::min({10 * start + 10, std::max(100, 10 * start - 50), 200});
        progress.levelUpByLines(*rules, goal - 1);
        CHECK(progress.level == start);
        progress.levelUpByLines(*rules, 11);
        CHECK(progress.level == start + 2);
    }
}

TEST_CASE("a back-to-back perfect clear has its own bonus, and sends ten") {
    const Rules rules = variant("guideline");
    Streak streak{.backToBack = true};
    const LockResult result = reward(*rules, {.lines = 4, .perfect = true, .level = 2}, streak);
    CHECK(result.points == 2 * (1200 + 3200));
    CHECK(result.attack == 10);
}

TEST_CASE("a spin that clears nothing ends a combo, but not a back-to-back") {
    Streak streak{.clears = 3, .backToBack = true};
    CHECK(reward(*variant("guideline"), {.spin = Spin::Full}, streak).points == 400);
    CHECK(streak == Streak{.backToBack = true});
}

TEST_CASE("the score stops at the ruleset's maximum") {
    const Rules rules = variant("classic");
    Progress progress{.score = 999'000};
    progress.addPoints(*rules, 24'000);
    CHECK(progress.score == 999'999);
}

} // namespace kickwell::test
