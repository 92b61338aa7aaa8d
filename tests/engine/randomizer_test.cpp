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

TEST_CASE("a sequence repeats") {
    CHECK(dealtBy(variant("guideline",
                          R"("randomizer": {"type": "sequence", "sequence": ["T", "T", "I"]})"),
                  1, 7) == "TTITTIT");
    CHECK(dealtBy(variant("guideline", R"("randomizer": {"type": "sequence"})"), 1, 8) ==
          "IJLOSTZI");
}

TEST_CASE("extras join a bag, from any piece or from a side bag") {
    const std::string plusTwo =
        dealtBy(variant("guideline", R"("randomizer": {"extras": 2})"), 1, 900);
    for (std::size_t start = 0; start < plusTwo.size(); start += 9) {
        const std::string bag = plusTwo.substr(start, 9);
        CHECK(std::set(bag.begin(), bag.end()).size() == 7);
    }
    CHECK(sortedLetters(plusTwo.substr(0, 63)) != sortedLetters(plusTwo.substr(63, 63)));

    const Rules plusX = variant(
        "guideline",
        R"("randomizer": {"extras": {"1": 3, "2": 2, "3": 1, "5": 0}, "extras_from": "bag"})");
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const std::string names = dealtBy(plusX, seed, 42);
        for (const char name : std::string_view{"IJLOSTZ"})
            CHECK(std::ranges::count(names.substr(0, 35), name) == 5);
        CHECK(sortedLetters(names.substr(35)) == "IJLOSTZ");
    }
}

TEST_CASE("weights go by how long a piece has waited") {
    const auto dealtWith = [](const std::string& weights) {
        return dealtBy(variant("guideline",
                               R"("randomizer": {"type": "weighted", "weights": )" + weights + '}'),
                       1, 20'000);
    };
    CHECK(shareOfRepeats(dealtWith(R"({"3": 1})"), 3) == 0);
    CHECK(std::abs(shareOfRepeats(dealtWith(R"({"0": 6, "1": 1})"), 1) - 0.5) < 0.02);
    CHECK(std::abs(shareOfRepeats(dealtWith("0"), 1) - 1.0 / 7) < 0.02);
}

TEST_CASE("a pool keeps its size, avoids repeats and ends droughts sooner than a history") {
    const auto rulesOf = [](const std::string& type) {
        return variant("arcade",
                       R"("randomizer": {"copies": 5, "rolls": 6, "type": ")" + type + "\"}");
    };
    const auto longestDrought = [](const std::string& names) {
        std::size_t longest = 0;
        for (std::size_t at = 0; at + 100 < names.size(); ++at)
            longest = std::max(longest, names.find(names[at], at + 1) - at);
        return longest;
    };
    const Rules rules = rulesOf("pool");
    const std::string names = dealtBy(rules, 1, 20'000);
    const std::string history = dealtBy(rulesOf("history"), 1, 20'000);
    CHECK(shareOfRepeats(names, 4) < shareOfRepeats(history, 4));
    CHECK(longestDrought(names) < longestDrought(history));

    Randomizer pool{*rules, 1, true};
    const PieceId first = pool.next(*rules);
    CHECK(pool.leftInBag(first) == 5);
    for (int deal = 0; deal < 500; ++deal) static_cast<void>(pool.next(*rules));
    int slots = 0;
    for (PieceId id = 0; id < 7; ++id) slots += pool.leftInBag(id);
    CHECK(slots == 35);
}

TEST_CASE("the handheld deals its pieces in the known shares") {
    const std::string names = dealtBy(variant("handheld"), 1, 100'000);
    const std::map<char, int> shares{{'L', 10'700}, {'J', 13'700}, {'I', 13'700}, {'Z', 13'700},
                                     {'O', 16'100}, {'S', 16'100}, {'T', 16'100}};
    for (const auto& [name, share] : shares)
        CHECK(std::abs(std::ranges::count(names, name) - share) < 400);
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
