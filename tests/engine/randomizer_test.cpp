#include "engine/randomizer.hpp"
#include "rig.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace kickwell::test {
namespace {

std::string dealtBy(const Rules& rules, std::uint64_t seed, int count) {
    Randomizer randomizer{*rules, seed, true};
    std::string names;
    for (; count > 0; --count) names += rules->pieces[randomizer.next(*rules)].name;
    return names;
}

std::string sortedLetters(std::string letters) {
    std::ranges::sort(letters);
    return letters;
}

double shareOfRepeats(const std::string& names, std::size_t memory) {
    int repeats = 0;
    for (std::size_t index = memory; index < names.size(); ++index)
        repeats += names.find(names[index], index - memory) < index ? 1 : 0;
    return repeats / static_cast<double>(names.size() - memory);
}

} // namespace

TEST_CASE("a bag deals every piece once, in an order that depends on the seed") {
    const Rules rules = variant("guideline");
    const std::string names = dealtBy(rules, 1, 700);
    std::set<std::string> orders;
    for (std::size_t start = 0; start < names.size(); start += 7) {
        CHECK(sortedLetters(names.substr(start, 7)) == "IJLOSTZ");
        orders.insert(names.substr(start, 7));
    }
    CHECK(orders.size() > 90);
    CHECK(names != dealtBy(rules, 2, 700));
}

TEST_CASE("an opening piece comes out of the first bag") {
    const Rules rules = variant("guideline", R"("randomizer": {"copies": 2, "first": ["T"]})");
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const std::string names = dealtBy(rules, seed, 28);
        CHECK(names.front() == 'T');
        CHECK(sortedLetters(names.substr(0, 14)) == "IIJJLLOOSSTTZZ");
        CHECK(sortedLetters(names.substr(14)) == "IIJJLLOOSSTTZZ");
    }
}

TEST_CASE("the uniform randomizer has no favourite and no memory") {
    const std::string names = dealtBy(variant("plain"), 3, 35'000);
    for (const char name : std::string_view{"IJLOSTZ"})
        CHECK(std::abs(std::ranges::count(names, name) - 5000) < 250);
    CHECK(std::abs(shareOfRepeats(names, 1) - 1.0 / 7) < 0.01);
}

TEST_CASE("the history randomizer opens with I, J, L or T, and starts out avoiding Z") {
    const Rules rules = variant("arcade");
    std::set<char> openers;
    std::map<char, int> seconds;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        const std::string names = dealtBy(rules, seed, 2);
        openers.insert(names[0]);
        ++seconds[names[1]];
    }
    CHECK(openers == std::set{'I', 'J', 'L', 'T'});
    CHECK(seconds['Z'] < 15);
    CHECK(seconds['S'] > 150);
}

TEST_CASE("a recent piece comes again only when all four rolls hit the history") {
    // That is (4/7)^4 = 0.107 with four different pieces in it, and a little less after a repeat.
    const double share = shareOfRepeats(dealtBy(variant("arcade"), 4, 30'000), 4);
    CHECK(share > 0.08);
    CHECK(share < 0.107);
}

TEST_CASE("the shift register steps and picks as the console does") {
    ShiftRegister generator;
    for (const int expected : {0x44C4, 0x2262, 0x1131, 0x0898, 0x044C, 0x0226}) {
        generator.step();
        CHECK(generator.bits == expected);
    }

    const Rules rules = variant("classic");
    generator = {};
    std::string names;
    while (names.size() < 20) {
        generator.step();
        names += rules->pieces[generator.pick(rules->randomizer)].name;
    }
    CHECK(names == "LSSTOISTJILSLISTLSSJ");
    CHECK(generator.bits == 0x3420);
}

TEST_CASE("the shift register has the console's odds") {
    constexpr std::array<std::array<int, 7>, 7> outOf64{{{2, 10, 12, 10, 10, 10, 10},
                                                         {12, 2, 10, 10, 10, 10, 10},
                                                         {10, 12, 2, 10, 10, 10, 10},
                                                         {10, 10, 10, 4, 10, 10, 10},
                                                         {10, 10, 10, 10, 4, 10, 10},
                                                         {12, 10, 10, 10, 10, 2, 10},
                                                         {10, 10, 10, 10, 12, 10, 2}}};
    const Rules rules = variant("classic");
    const RandomizerRules& table = rules->randomizer;
    for (std::size_t previous = 0; previous < outOf64.size(); ++previous) {
        // The two rolls look at different bits but for the counter, so these cover every pair.
        std::array<int, 7> counts{};
        for (int high = 0; high < 16; high += 2) {
            for (std::uint8_t picks = 0; picks < 8; ++picks) {
                ShiftRegister generator{static_cast<std::uint16_t>(high << 8), picks,
                                        table.ids[previous]};
                ++counts.at(std::ranges::find(table.order, generator.pick(table)) -
                            table.order.begin());
            }
        }
        CHECK(counts == outOf64.at(previous));
    }
}

TEST_CASE("the console's pieces depend on the player's timing") {
    const Rules rules = variant("classic");
    std::set<PieceId> previews;
    for (int frames = 0; frames < 30; ++frames) {
        Rig rig{rules};
        rig.wait(frames);
        Editor{rig.engine}.lock();
        rig.wait(20);
        previews.insert(rig.engine.previews().front());
    }
    CHECK(previews.size() > 4);
}

TEST_CASE("spawn states and colours are random where the ruleset says so") {
    const Rules rules = variant("squares", R"("spawn": {"state": "random"})");
    PieceQueue queue{*rules, 5, false, {}};
    std::set<int> states;
    std::set<int> tints;
    for (int count = 0; count < 200; ++count) {
        const QueuedPiece dealt = queue.take(*rules);
        CHECK(dealt.state < rules->pieces[dealt.block.piece].states.size());
        states.insert(dealt.state);
        tints.insert(dealt.block.tint);
    }
    CHECK(states.size() == 4);
    CHECK(tints.size() == rules->palette.size());
}

} // namespace kickwell::test
