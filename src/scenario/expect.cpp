#include "base/text.hpp"
#include "match/notation.hpp"
#include "scenario/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell {
namespace {

std::string shownInMismatch(const json::Value& value) {
    constexpr std::size_t longest = 400;
    std::string text = json::toCompact(value);
    if (countCharacters(text) <= longest) return text;
    return fmt::format("{}...", characters(text, 0, longest));
}

void reportMismatch(const json::Value& expected, const json::Value& actual,
                    json::Diagnostics& diagnostics) {
    diagnostics.error(expected.place(),
                      fmt::format("expected {expected}, but the result is {actual}",
                                  fmt::arg("expected", shownInMismatch(expected)),
                                  fmt::arg("actual", shownInMismatch(actual))));
}

/// The rows from the highest that is not empty, with `#` for every filled cell.
json::Grid filledCellsOf(json::Grid grid) {
    for (std::string& row : grid) {
        std::ranges::replace_if(row, [](char cell) { return cell != '.'; }, '#');
        row.erase(row.find_last_of('#') + 1);
    }
    grid.erase(grid.begin(), std::ranges::find_if_not(grid, &std::string::empty));
    return grid;
}

void compareBoards(const json::Value& expected, const json::Value& actual,
                   json::Diagnostics& diagnostics) {
    const auto grid = json::Field{expected, diagnostics}.grid(limits::maxWidth, limits::maxRows);
    json::Grid rows;
    for (const json::Value& row : actual.items()) rows.push_back(row.text());
    if (expected.isNull() || (grid && filledCellsOf(*grid) != filledCellsOf(rows)))
        reportMismatch(expected, actual, diagnostics);
}

bool isSameKeywordValue(std::string_view key, const json::Value& expected,
                        const json::Value& actual) {
    return (key == "state" || key == "spin" || key == "over" || key == "outcome") &&
           actual.isString() && sameKeyword(expected.text(), actual.text());
}

void compareValues(std::string_view key, const json::Value& expected, const json::Value& actual,
                   json::Diagnostics& diagnostics);

void compareObjects(const json::Value& expected, const json::Value& actual,
                    json::Diagnostics& diagnostics) {
    for (const json::Member& member : expected.members()) {
        if (const json::Value* found = actual.find(member.key)) {
            compareValues(member.key, member.value, *found, diagnostics);
            continue;
        }
        std::vector<std::string> keys;
        for (const json::Member& known : actual.members()) keys.push_back(known.key);
        diagnostics.error(member.keyPlace,
                          fmt::format("the result has no key {key} here; {advice}",
                                      fmt::arg("key", inQuotes(member.key)),
                                      fmt::arg("advice", suggestion(member.key, keys))));
    }
}

void compareValues(std::string_view key, const json::Value& expected, const json::Value& actual,
                   json::Diagnostics& diagnostics) {
    if (key == "board") {
        compareBoards(expected, actual, diagnostics);
    } else if (expected.isObject() && actual.isObject()) {
        compareObjects(expected, actual, diagnostics);
    } else if (key == "locks" && expected.isArray() &&
               expected.items().size() == actual.items().size()) {
        // Other lists hold no objects, and a difference is easier to see in the whole of them.
        for (std::size_t index = 0; index < actual.items().size(); ++index)
            compareValues({}, expected.items()[index], actual.items()[index], diagnostics);
    } else if (expected != actual && !isSameKeywordValue(key, expected, actual)) {
        reportMismatch(expected, actual, diagnostics);
    }
}

} // namespace

void checkExpectation(const json::Value& expect, const json::Value& result,
                      json::Diagnostics& diagnostics) {
    compareObjects(expect, result, diagnostics);
}

} // namespace kickwell
