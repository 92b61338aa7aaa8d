#include "search/solver/pattern.hpp"

#include "kickwell/load.hpp"
#include "match/notation.hpp"

#include <doctest/doctest.h>

namespace kickwell {
namespace {

std::string queuesOfPattern(const Ruleset& rules, std::string_view text, std::size_t depth = 99) {
    const QueueList queues = Pattern{rules, text}.queues(depth);
    std::string list;
    for (std::size_t number = 0; number < queues.size(); ++number)
        list += (number > 0 ? " " : "") + queueText(rules, queues[number]);
    return list;
}

std::string errorOfPattern(const Ruleset& rules, std::string_view text) {
    try {
        return queuesOfPattern(rules, text);
    } catch (const PatternError& error) {
        return error.what();
    }
}

} // namespace

TEST_CASE("a pattern stands for every way of choosing from its elements") {
    const auto rules = loadRuleset("guideline");
    CHECK(queuesOfPattern(*rules, "t, [zs]!") == "TSZ TZS");
    CHECK(queuesOfPattern(*rules, "[^IJLOS]T") == "TT ZT");
    CHECK(queuesOfPattern(*rules, "[IJL]P2") == "IJ IL JI JL LI LJ");
    CHECK(queuesOfPattern(*rules, "T[SZ]; IO # two\nTS\n") == "IO TS TZ");
    CHECK(queuesOfPattern(*rules, "#Q=[I](T)SZ") == "ITSZ");
    CHECK(queuesOfPattern(*rules, "#Q=[](T)SZ") == "TSZ");
    CHECK(Pattern{*rules, "*!"}.queues(7).size() == 5040);
    CHECK(Pattern{*rules, "*,*p2"}.queues(3).size() == 7 * 42);
}

TEST_CASE("a pattern counts each beginning once") {
    const auto rules = loadRuleset("guideline");
    CHECK(queuesOfPattern(*rules, "[SZ]!,*!,*!", 2) == "SZ ZS");
    CHECK(queuesOfPattern(*rules, "TIO;TIS;TZS", 2) == "TI TZ");
}

TEST_CASE("a pattern takes any ruleset's names, the longest first") {
    const auto rules = parseRuleset(R"({"pieces": {"I": {"shape": ["X"]}, "I3": {"shape": ["X"]},
        "P": {"shape": ["X"]}}})");
    CHECK(queuesOfPattern(*rules, "i3I") == "I3,I");
    CHECK(queuesOfPattern(*rules, "[I,I3]p2") == "I,I3 I3,I");
    CHECK(queuesOfPattern(*rules, "[I]P") == "I,P");
}

TEST_CASE("a bad pattern gets its column and cause") {
    const auto rules = loadRuleset("guideline");
    for (const auto& [text, place, cause] : std::vector<std::array<std::string, 3>>{
             {"T,Q", "column 3 ", "unknown piece \"Q\""},
             {"T,*p8", "column 5 ", "from 1 to 7"},
             {"[SZ]p0", "column 6 ", "from 1 to 2"},
             {"*p99999999999999999999999", "column 3 ", "from 1 to 7"},
             {"*p", "column 3 ", "a number must follow"},
             {"I[SZ", "column 2 ", "never closed"},
             {"[SZS]", "column 4 ", "twice"},
             {"[^IJLOSTZ]", "column 1 ", "no pieces"},
             {"Tp2", "column 2 ", "can only follow a set"},
             {"TI;\n  O", "line 2, column 3 ", "equally long"},
             {"", "column 1 ", "no pieces"},
             {"*!*!", "the first 14 ", "5,000,000"},
             {std::string(33, 'T'), "this needs 33 ", "the limit is 32"}}) {
        const std::string error = errorOfPattern(*rules, text);
        CAPTURE(error);
        CHECK(error.starts_with(place));
        CHECK(error.find(cause) != std::string::npos);
    }
}

} // namespace kickwell
