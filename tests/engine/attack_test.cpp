#include "engine/attack.hpp"
#include "engine/ramps.hpp"
#include "kickwell/load.hpp"
#include "rig.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace kickwell::test {
namespace {

using RowCounts = std::vector<int>;

RowCounts listOf(const Packets& packets) { return {packets.begin(), packets.end()}; }

Ticks ticksOfFrames(std::int64_t frames) { return scaled(frames, 1000, 60); }

/// The hole of each of `count` rows, which come in attacks of `each`.
std::vector<Bitboard::Row> holesOf(const Messiness& messiness, int count, int each) {
    GarbageQueue queue{1};
    std::vector<Bitboard::Row> holes;
    while (std::ssize(holes) < count) {
        if (queue.waiting() == 0) queue.receive(each, 0);
        holes.push_back(queue.takeRow({.messiness = messiness}, 10) ^ 0x3FFU);
    }
    return holes;
}

int changesIn(const std::vector<Bitboard::Row>& holes) {
    int changes = 0;
    for (std::size_t row = 1; row < holes.size(); ++row)
        changes += holes[row] != holes[row - 1] ? 1 : 0;
    return changes;
}

} // namespace

TEST_CASE("a surge goes in packets before the clear, and a perfect clear after it") {
    const Rules rules = variant("league");
    Streak four{.backToBack = true, .chain = 4};
    CHECK(listOf(packetsOf(*rules, reward(*rules, {.lines = 1}, four))) == RowCounts{1, 1, 2});
    CHECK(four.chain == 0);

    Streak eight{.backToBack = true, .chain = 8};
    LockResult broken = reward(*rules, {.lines = 3}, eight);
    CHECK(listOf(packetsOf(*rules, broken)) == RowCounts{3, 3, 2, 2});
    broken.sent = 6;
    CHECK(listOf(sentPackets(*rules, broken)) == RowCounts{2, 2, 2});

    Streak none;
    CHECK(listOf(packetsOf(*rules, reward(*rules, {.lines = 2, .perfect = true}, none))) ==
          RowCounts{1, 5});
}

TEST_CASE("the margin multiplies every packet exactly, but not the bonus for garbage") {
    const Rules rules = variant("league");
    const auto attackAt = [&](std::int64_t frame, Clear clear, Streak streak = {}) {
        clear.now = ticksOfFrames(frame);
        return listOf(packetsOf(*rules, reward(*rules, clear, streak)));
    };
    CHECK(attackAt(10'800, {.lines = 4}) == RowCounts{4});
    // 1,875 frames add a quarter, and 7,500 double it.
    CHECK(attackAt(12'674, {.lines = 4}) == RowCounts{4});
    CHECK(attackAt(12'675, {.lines = 4}) == RowCounts{5});
    CHECK(attackAt(18'300, {.lines = 4, .perfect = true, .removesGarbage = true}) ==
          RowCounts{9, 10});
    CHECK(attackAt(18'300, {.lines = 2}, {.backToBack = true, .chain = 4}) ==
          RowCounts{3, 3, 2, 2});
    CHECK(attackAt(18'300, {.lines = 1}, {.clears = 3}) == RowCounts{3});
    CHECK(attackAt(400'000'000, {.lines = 4}) == RowCounts{400});
}

TEST_CASE("season 1 can be written: its chain bonus follows the logarithm") {
    const Rules rules = loadRuleset("docs/examples/season-1.json");
    for (int chain = 1; chain <= 70; ++chain) {
        const double x = std::log(1 + 0.8 * chain);
        const double bonus = 1 + std::floor(x) + (chain >= 2 ? (1 + x - std::floor(x)) / 3 : 0);
        for (int combo = 0; combo < 4; ++combo) {
            INFO(chain, " ", combo);
            Streak streak{.clears = combo, .backToBack = true, .chain = chain - 1};
            CHECK(reward(*rules, {.lines = 4}, streak).attack ==
                  static_cast<int>((4 + bonus) * (1 + combo / 4.0)));
        }
    }
    Streak streak{.backToBack = true, .chain = 9};
    CHECK(listOf(packetsOf(*rules, reward(*rules, {.lines = 2, .perfect = true}, streak))) ==
          RowCounts{1, 10});
    CHECK_FALSE(streak.backToBack);
}

TEST_CASE("an opener cancels double only while the player has not sent more than waits") {
    const GarbageRules rules{.openerPieces = 14};
    GarbageQueue queue;
    queue.receive(10, 0);
    CHECK(queue.counter(rules, 4, 14) == 0);
    CHECK(queue.waiting() == 2);
    CHECK(queue.counter(rules, 8, 14) == 6);
    queue.receive(5, 0);
    CHECK(queue.counter(rules, 1, 14) == 0);
    CHECK(queue.waiting() == 4);
    queue.receive(6, 0);
    CHECK(queue.counter(rules, 1, 15) == 0);
    CHECK(queue.waiting() == 9);
}

TEST_CASE("messiness draws the hole again by attack and by row") {
    // A draw gives another column nine times in ten.
    CHECK(std::abs(changesIn(holesOf({}, 4000, 4)) - 900) < 40);
    CHECK(changesIn(holesOf({.repeats = false}, 4000, 4)) == 999);
    CHECK(changesIn(holesOf({.perAttackThousandths = 0}, 400, 4)) == 0);
    CHECK(std::abs(changesIn(holesOf({0, 300, false}, 4000, 4)) - 1200) < 100);
    const auto inner = holesOf({.wallGap = 4}, 100, 1);
    CHECK(std::set(inner.begin(), inner.end()) == std::set<Bitboard::Row>{1U << 4U, 1U << 5U});
}

TEST_CASE("gravity grows with time, up to its limit") {
    const Rules rules = variant("league", R"("gravity_growth": {"max": "1G"})");
    const auto inG = [&](Speed speed) { return static_cast<double>(speed) / oneRow * 1000 / 60; };
    CHECK(inG(gravityAt(*rules, 1, ticksOfFrames(7200))) == doctest::Approx(0.02));
    CHECK(inG(gravityAt(*rules, 1, ticksOfFrames(13'200))) == doctest::Approx(0.37));
    CHECK(inG(gravityAt(*rules, 1, ticksOfFrames(400'000'000))) == doctest::Approx(1));

    // A sixtieth of a row more in each frame adds up to a row in the eleventh.
    Rig rig{variant("classic", R"("clock": {"frame_rate": 60}, "timing": {"first_piece_delay": 0},
        "gravity": false, "gravity_growth": {"after": "100f", "per_second": "1G"})"),
            {.piece = "O", .at = {0, 10}}};
    rig.wait(111);
    CHECK(rig.corner().y == 10);
    rig.wait(1);
    CHECK(rig.corner().y == 9);
}

TEST_CASE("a clutch lifts the next piece only after a clear") {
    json::Grid board = rows(23, "...XXXX...");
    board.emplace_back("XXXXXXXXX.");
    Rig saved{variant("league"),
              {.board = board, .piece = "I", .state = 1, .at = {9, 0}, .queue = "T"}};
    saved.tap(Action::HardDrop);
    CHECK(saved.corner().y == 23);
    Rig lost{variant("league"),
             {.board = board, .piece = "I", .state = 1, .at = {0, 1}, .queue = "T"}};
    lost.tap(Action::HardDrop);
    CHECK(lost.engine.over() == GameOver::BlockOut);
}

} // namespace kickwell::test
