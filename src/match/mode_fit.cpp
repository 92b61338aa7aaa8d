#include "match/mode_fit.hpp"

#include "base/text.hpp"
#include "match/starting_stack.hpp"
#include "json/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell {
namespace {

void warnOfCutStack(const json::Field& field, const Mode& mode, const Ruleset& rules) {
    const BoardSize& size = rules.board;
    const int kept = stackRowsKept(mode, size);
    const auto firstCut = mode.board.begin() + kept;
    if (std::any_of(firstCut, mode.board.end(), [](std::uint64_t row) { return row != 0; }))
        field.warning(fmt::format("the stack has {rows} rows, but under {ruleset} only the lowest "
                                  "{kept} are used, as the top fifth of the board stays free; "
                                  "remove rows, or raise the board's \"height\" in \"rules\"",
                                  fmt::arg("rows", mode.board.size()),
                                  fmt::arg("ruleset", inQuotes(rules.name)),
                                  fmt::arg("kept", kept)));
    if (mode.boardWidth <= size.width) return;

    const std::uint64_t full = (std::uint64_t{1} << size.width) - 1;
    const bool losesAHole = std::any_of(mode.board.begin(), firstCut,
                                        [full](std::uint64_t row) { return (row & full) == full; });
    const char* message = losesAHole
                              ? "the stack is {wide} wide, but under {ruleset} it is cut to "
                                "{width}, and a row that this leaves full gets a hole at its right "
                                "end; redraw it, or set the board's \"width\" in \"rules\""
                              : "the stack is {wide} wide, but under {ruleset} it is cut to "
                                "{width}; redraw it, or set the board's \"width\" in \"rules\"";
    field.warning(fmt::format(fmt::runtime(message), fmt::arg("wide", mode.boardWidth),
                              fmt::arg("ruleset", inQuotes(rules.name)),
                              fmt::arg("width", size.width)));
}

void warnOfFewerRows(const json::Field& field, const ModeGarbage& garbage, const Ruleset& rules) {
    const int kept = garbageRowsKept(garbage, rules.board);
    // The default shrinks to fit, as the reference says.
    if (field && std::min(garbage.rows, garbage.total.value_or(garbage.rows)) > kept)
        field.warning(
            fmt::format("garbage fills at most half the board, so under {ruleset} this is taken as "
                        "{kept}; lower it, or raise the board's \"height\" in \"rules\"",
                        fmt::arg("ruleset", inQuotes(rules.name)), fmt::arg("kept", kept)));
}

void warnOfWideWell(const json::Field& field, const Walls& walls, const Ruleset& rules) {
    if (walls.well + walls.column.value_or(0) > rules.board.width)
        field.warning(fmt::format("this well does not fit between columns 0 and {last} of "
                                  "{ruleset}, so it is moved or narrowed; lower \"well\" or "
                                  "\"column\"",
                                  fmt::arg("last", rules.board.width - 1),
                                  fmt::arg("ruleset", inQuotes(rules.name))));
}

void warnOfGoalBeyondRules(const json::Field& field, const Mode& mode, const Ruleset& rules) {
    // A phase may bring other rules.
    if (!mode.phases.empty()) return;
    const auto warn = [&](std::string_view key, const char* pattern, std::int64_t most = 0) {
        json::Field(field.value()[key], field.diagnostics())
            .warning(fmt::format(fmt::runtime(pattern), fmt::arg("ruleset", inQuotes(rules.name)),
                                 fmt::arg("most", most)));
    };
    if (mode.goal.score > rules.scoring.max)
        warn("score",
             "under {ruleset} the score stops at {most}, so this is never reached; lower it",
             rules.scoring.max);
    for (const Goal::Part& part : mode.goal.counters) {
        if (part.quantity == Counter::Level && rules.levels && part.value > rules.levels->max)
            warn("level",
                 "under {ruleset} the level stops at {most}, so this is never reached; lower it",
                 rules.levels->max);
        if (part.quantity == Counter::Holds && rules.hold == HoldRule::Off)
            warn("holds",
                 R"({ruleset} has no hold, so this is never reached; set "hold" in "rules")");
    }
}

} // namespace

void warnOfMisfits(const LoadedMode& mode, const Ruleset& rules, json::Diagnostics& diagnostics) {
    warnOfCutStack({mode.resolved["board"], diagnostics}, *mode.mode, rules);
    warnOfGoalBeyondRules({mode.resolved["goal"], diagnostics}, *mode.mode, rules);
    if (const auto& garbage = mode.mode->garbage)
        warnOfFewerRows({mode.resolved["garbage"]["rows"], diagnostics}, *garbage, rules);
    if (const auto& walls = mode.mode->walls)
        warnOfWideWell({mode.resolved["walls"], diagnostics}, *walls, rules);
}

} // namespace kickwell
