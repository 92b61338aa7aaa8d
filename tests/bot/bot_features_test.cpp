#include "bot_rig.hpp"

#include <doctest/doctest.h>

namespace kickwell::test {
namespace {

using StackRows = std::vector<std::string_view>;

bot::Features featuresOn(std::string_view name, const StackRows& rows, const Streak& streak = {},
                         Fall fall = Fall::Free) {
    const auto rules = loadRuleset(name);
    return bot::Evaluator{*rules, bot::shippedWeights().bold, {fall}}.featuresOf(
        {bot::situationOf(botGame(rules, rows, "")).stack, streak});
}

} // namespace

TEST_CASE("the bot counts the slot that a spin would leave, and takes neither for a hole") {
    const bot::Features one = featuresOn("guideline", {"XX........", "X...XXXXXX", "XX.XXXXXXX"});
    CHECK(one.slotReady == 1);
    CHECK(one.nextSlot == 0);

    const bot::Features stacked = featuresOn(
        "guideline", {"XX........", "X...XXXXXX", "XX.XXXXXXX", "X...XXXXXX", "XX.XXXXXXX"});
    CHECK(stacked.nextSlot == 1);
    CHECK(stacked.nextSlotPercent == stacked.slotPercent);
    CHECK(stacked.holedRow == 0);
}

TEST_CASE("the bot values a running combo by what the rules would pay for it") {
    const StackRows well(4, "XXXXXXXXX.");
    const auto bonusUnder = [&](std::string_view name, int clears) {
        const bot::Features found = featuresOn(name, well, {.clears = clears});
        return found.comboPercent + found.readyComboPercent;
    };
    CHECK(bonusUnder("guideline", 0) == 0);
    CHECK(bonusUnder("guideline", 2) > 0);
    CHECK(bonusUnder("guideline", 6) > bonusUnder("guideline", 2));
    CHECK(bonusUnder("league", 2) > bonusUnder("guideline", 2));
}

TEST_CASE("the bot knows which pieces an outline cannot take") {
    CHECK(featuresOn("guideline", {"XXXXXXXXX."}).misfit == 2);
    CHECK(featuresOn("guideline", {"XXX.......", "XXXXXXXXX."}).misfit == 0);
    CHECK(featuresOn("guideline", {"XXX.......", "XXXXXXXXX."}).tightFit == 2);
}

TEST_CASE("under strong gravity the bot knows what lies behind a wall") {
    const StackRows walled{".......X..", "XXXXXXXXX."};
    CHECK(featuresOn("arcade", walled).cutOff == 0);
    CHECK(featuresOn("arcade", walled, {}, Fall::Instant).cutOff == 3);
    CHECK(featuresOn("arcade", walled, {}, Fall::Instant).wellCutOff == 2);
}

TEST_CASE("the bot passes over placements that only leave holes") {
    const auto rules = loadRuleset("guideline");
    const Shape& square = rules->pieces[rules->findPiece("O").value_or(0)].states.front();
    const auto isRuined = [&](const StackRows& rows, Point low) {
        bot::Surface surface;
        surface.measure(bot::situationOf(botGame(rules, rows, "")).stack);
        return surface.isRuinedBy(square, low - square.low);
    };
    const StackRows rows{"XX.XX..XX.", "XXXXXXXXX."};
    CHECK_FALSE(isRuined(rows, {0, 2}));
    CHECK(isRuined(rows, {1, 2}));
    CHECK_FALSE(isRuined(rows, {4, 2}));
    CHECK_FALSE(isRuined(rows, {8, 2}));
    CHECK_FALSE(isRuined({"X..XXXXXXX", "XX.XXXXXXX", "XXXXXXXXX."}, {1, 2}));
}

} // namespace kickwell::test
