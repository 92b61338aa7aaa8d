#include "app/screens/practice/practice_notes.hpp"

#include "base/plural.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kickwell::app {
namespace {

Note betterKeysNote(const FinesseVerdict& fault, bool holdsFirst) {
    std::vector<std::string_view> keys;
    if (holdsFirst) keys.emplace_back("hold");
    for (const FinesseKey key : fault.better) keys.push_back(labelOf(key));
    return {formatPlural(fault.presses, "Finesse: {count} press; {fewest} would do",
                         "Finesse: {count} presses; {fewest} would do",
                         fmt::arg("fewest", fault.better.size())),
            keys.empty()
                ? "Better: just drop it."
                : fmt::format("Better: {keys}, drop.", fmt::arg("keys", fmt::join(keys, ", "))),
            Note::Tone::Bad};
}

} // namespace

Note placementNote(std::string title, const Ruleset& rules, const bot::Choice& choice) {
    using BySpin = std::array<std::string_view, spinNames.size()>;
    constexpr BySpin withoutHold{"Put {piece} in the outline.",
                                 "Put {piece} in the outline, by a Mini {piece}-spin.",
                                 "Put {piece} in the outline, by a {piece}-spin."};
    constexpr BySpin withHold{"Hold, then put {piece} in the outline.",
                              "Hold, then put {piece} in the outline, by a Mini {piece}-spin.",
                              "Hold, then put {piece} in the outline, by a {piece}-spin."};
    const Placement& placement = choice.placement;
    const std::string_view text = (choice.hold ? withHold : withoutHold)[indexOf(placement.spin)];
    return {std::move(title),
            fmt::format(fmt::runtime(text), fmt::arg("piece", rules.typeOf(placement.piece).name)),
            Note::Tone::Plain, cellsOf(rules, placement.piece)};
}

Note faultNote(const FinesseVerdict& fault) { return betterKeysNote(fault, false); }

Note retakeNote(const Engine& game, const FinesseVerdict& fault) {
    Note note = betterKeysNote(fault, game.piece() && game.piece()->id != fault.piece.id);
    note.cells = cellsOf(game.rules(), fault.piece);
    return note;
}

Note solvingNote(int rows, int percent) {
    if (rows == 0) return {"Solving…", "Choose the solver again to stop."};
    return {"Solving…", fmt::format("{rows} rows, {percent}%. Choose the solver again to stop.",
                                    fmt::arg("rows", rows), fmt::arg("percent", percent))};
}

Note noClearNote(bool hasUnplayable) {
    return {"No perfect clear",
            hasUnplayable ? "The pieces fit, but these rules leave no time or way to play them."
                          : "There is none with this stack, hold and queue.",
            Note::Tone::Bad};
}

Note drillNote(const DrillRun& drill) {
    switch (drill.stage()) {
    case DrillRun::Stage::Dealing: return {"Drill", "Dealing an opening…"};
    case DrillRun::Stage::Missed:
        return {"Drill: missed", "Retry, ask the solver, or deal anew with New game.",
                Note::Tone::Bad};
    case DrillRun::Stage::Hopeless:
        return {"Drill: no way left",
                "The other pieces cannot clear this. Undo, retry or deal anew.", Note::Tone::Bad};
    case DrillRun::Stage::Cleared:
        return {"Drill: cleared", "The next opening is on its way.", Note::Tone::Good};
    case DrillRun::Stage::Trying: break;
    }
    return {formatPlural(drill.pieces(), "Drill: clear with {count} piece",
                         "Drill: clear with {count} pieces"),
            drill.counts() ? "Leave the board empty. Any help ends the streak."
                           : "This one no longer counts for the streak."};
}

} // namespace kickwell::app
