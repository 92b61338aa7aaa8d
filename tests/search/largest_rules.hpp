#pragma once

#include "kickwell/load.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <vector>

namespace kickwell::test {

/// The largest board, and as many tests in each rotation as a ruleset may have. They let a piece
/// work its way down any wall, so that it has thousands of places to go.
inline std::shared_ptr<const Ruleset> largestRules() {
    std::vector<std::string> tests;
    tests.reserve(63);
    for (int test = 0; test < 63; ++test)
        tests.push_back(fmt::format(R"({{"offset": [{x}, {y}], "when": "touching_side"}})",
                                    fmt::arg("x", test % 9 - 4), fmt::arg("y", -1 - test / 9)));
    return parseRuleset(fmt::format(
        R"({{"extends": "guideline", "board": {{"width": 40, "height": 90, "buffer": 10}},
             "rotations": ["cw", "ccw", "180"],
             "kicks": {{"jlstz": {{"*": [{tests}, [0, 0]]}}}}}})",
        fmt::arg("tests", fmt::join(tests, ", "))));
}

} // namespace kickwell::test
