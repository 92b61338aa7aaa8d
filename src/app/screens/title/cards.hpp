#pragma once

#include "app/shell/context.hpp"

// The panels that describe a choice on the title screen and the screens that follow it.
namespace kickwell::app {

/// "10 × 20 · 5 next · hold".
[[nodiscard]] std::string factsOf(const Ruleset& rules);

/// As many as fit, with as much about each as fits.
void drawBests(Canvas& canvas, Rect area, const RecordTable& records);

/// What each of a mode's medals takes, with the next one in bold. It must have some.
void drawMedalLadder(Canvas& canvas, Rect area, const Mode& mode, int earned);

/// A ruleset's name, description, main facts and pieces.
void drawRulesCard(Canvas& canvas, const Rect& area, const LoadedRuleset& loaded);

/// A heading and a description, and under them the bests of a table if one is given.
void drawChoiceCard(Canvas& canvas, const Rect& area, std::string_view heading,
                    std::string_view description, const RecordTable* records = nullptr);

/// What a menu calls a file, even a broken one. A player's own also shows its file's name, since a
/// variant may inherit its name.
[[nodiscard]] std::string fileLabel(const LoadedMode& loaded);
[[nodiscard]] std::string fileLabel(const LoadedRuleset& loaded);

} // namespace kickwell::app
