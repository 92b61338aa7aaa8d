#include "kickwell/load.hpp"
#include "match/notation.hpp"
#include "search/perft.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <tuple>

namespace kickwell {

TEST_CASE("perft refuses a queue that could fill a row which the rules never clear") {
    const auto rules =
        parseRuleset(R"({"extends": "handheld", "board": {"width": 4, "height": 6}})");
    const MoveGenerator generator{*rules};
    CHECK(perft(generator, parseQueue(*rules, "OO")) > 0);
    CHECK_THROWS_AS(static_cast<void>(perft(generator, parseQueue(*rules, "IIO"))),
                    std::invalid_argument);
}

TEST_CASE("perft gives the published counts") {
    const std::map<std::string, std::uint64_t> counts{{"I", 17},
                                                      {"IO", 153},
                                                      {"IOL", 5'266},
                                                      {"IOLJ", 188'374},
                                                      {"IOLJS", 3'497'187},
                                                      {"IIOOT", 912'678},
                                                      {"TIOLJ", 7'451'934},
                                                      {"SZSZS", 1'869'537},
                                                      {"OOOOO", 64'763},
                                                      {"TTTT", 1'559'914}};
    const auto rules = loadRuleset("guideline");
    const MoveGenerator generator{*rules};
    for (const auto& entry : counts) {
        CAPTURE(entry.first);
        CHECK(perft(generator, parseQueue(*rules, entry.first)) == entry.second);
    }
}

TEST_CASE("perft reports rising progress, and stops when told to") {
    const auto rules = loadRuleset("guideline");
    std::vector<double> reports;
    std::atomic<bool> cancelled = false;
    const auto untilHalf = [&](double done) {
        reports.push_back(done);
        cancelled = done >= 0.5;
    };
    CHECK_THROWS_AS(std::ignore = perft(MoveGenerator{*rules}, parseQueue(*rules, "IOLJ"),
                                        CancelToken{cancelled}, untilHalf),
                    Cancelled);
    CHECK(std::ranges::is_sorted(reports));
    CHECK(reports.back() < 0.6);
}

} // namespace kickwell
