#include "loading.hpp"

#include <doctest/doctest.h>

namespace kickwell::test {

TEST_CASE("a scale that a piece or the board has no room for says so") {
    CHECK(mentions(problemsOf(R"("scale": 3)"), "at this scale the piece \"I\" is 12 x 3"));
    CHECK(problemsOf(R"("scale": 4, "board": {"width": 20})").empty());
    CHECK(mentions(problemsOf(R"("scale": 4, "board": {"width": 40},
                                 "pieces": {"W": {"states": [["XXXXX"]]}})"),
                   "the grid of the piece \"W\" is 20 cells across, and the limit is 16"));
}

TEST_CASE("a test that could never be tried is an error") {
    CHECK(mentions(
        problemsOf(
            R"("kicks": {"i": {"*": [{"offset": [0, 1], "when": ["airborne", "grounded"]}]}})"),
        "never both"));
}

TEST_CASE("fading and big pieces have records of their own, and idle scaling has none") {
    const std::string usual = variant(R"("scale": 1)").recordKey;
    CHECK(variant(R"("fade": true)").recordKey != usual);
    CHECK(variant(R"("scale": 2)").recordKey != usual);
    CHECK(variant(R"("scaling": {"lines": false})").recordKey == usual);
    CHECK(variant(R"("scale": 2, "scaling": {"lines": false})").recordKey !=
          variant(R"("scale": 2)").recordKey);
}

} // namespace kickwell::test
