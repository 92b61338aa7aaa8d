#include "app/screens/practice/practice_notes.hpp"

#include "app/render/words.hpp"

namespace kickwell::app {
namespace {

/// `keys` are those that come before the better ones.
Note betterKeysNote(const FinesseVerdict& fault, std::string keys) {
    for (const FinesseKey key : fault.better) {
        const bool isTap = key == FinesseKey::TapLeft || key == FinesseKey::TapRight;
        keys += (isTap ? "tap " : "") + std::string{labelOf(key)} + ", ";
    }
    return {"Finesse: " + countText(fault.presses, "press", "presses") + "; " +
                std::to_string(fault.better.size()) + " would do",
            keys.empty() ? "Better: just drop it." : "Better: " + keys + "drop.", Note::Tone::Bad};
}

} // namespace

Note placementNote(std::string title, const Ruleset& rules, const bot::Choice& choice) {
    const Placement& placement = choice.placement;
    const std::string& name = rules.typeOf(placement.piece).name;
    std::string text = (choice.hold ? "Hold, then put " : "Put ") + name + " in the outline";
    if (placement.spin != Spin::None) text += ", by a " + spinName(name, placement.spin);
    return {std::move(title), text + '.', Note::Tone::Plain, cellsOf(rules, placement.piece)};
}

Note faultNote(const FinesseVerdict& fault) { return betterKeysNote(fault, ""); }

Note retakeNote(const Engine& game, const FinesseVerdict& fault) {
    const bool needsHold = game.piece() && game.piece()->id != fault.piece.id;
    Note note = betterKeysNote(fault, needsHold ? "hold, " : "");
    note.cells = cellsOf(game.rules(), fault.piece);
    return note;
}

Note drillNote(const DrillRun& drill) {
    switch (drill.stage()) {
    case DrillRun::Stage::Dealing: return {"Drill", "Dealing an opening…"};
    case DrillRun::Stage::Missed:
        return {"Drill: missed", "Retry, ask the solver, or deal anew with New game.",
                Note::Tone::Bad};
    case DrillRun::Stage::Cleared:
        return {"Drill: cleared", "The next opening is on its way.", Note::Tone::Good};
    case DrillRun::Stage::Trying: break;
    }
    return {"Drill: clear with " + countText(drill.pieces(), "piece"),
            drill.counts() ? "Leave the board empty. Any help ends the streak."
                           : "This one no longer counts for the streak."};
}

} // namespace kickwell::app
