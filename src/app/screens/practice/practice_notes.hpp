#pragma once

#include "app/screens/practice/drill_run.hpp"
#include "search/bot/situation.hpp"
#include "search/finesse.hpp"

#include <string>
#include <vector>

namespace kickwell::app {

/// Something that the practice room has to say, and the cells that it points at.
struct Note {
    enum class Tone : std::uint8_t { Plain, Good, Bad };

    std::string title;
    std::string text;
    Tone tone = Tone::Plain;
    std::vector<Point> cells;
};

/// Where to put a piece, and whether to hold first.
[[nodiscard]] Note placementNote(std::string title, const Ruleset& rules,
                                 const bot::Choice& choice);

/// The better keys for a fault.
[[nodiscard]] Note faultNote(const FinesseVerdict& fault);

/// The same once `game` has taken the piece back, and any hold with it: also the place to aim at.
[[nodiscard]] Note retakeNote(const Engine& game, const FinesseVerdict& fault);

/// `rows` is 0 until the solver has reported.
[[nodiscard]] Note solvingNote(int rows, int percent);
[[nodiscard]] Note noClearNote(bool hasUnplayable);

[[nodiscard]] Note drillNote(const DrillRun& drill);

} // namespace kickwell::app
