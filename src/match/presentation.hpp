#pragma once

#include "match/mode.hpp"

namespace kickwell {

/// What the mode asks for, and for the rest what the ruleset does.
[[nodiscard]] inline Presentation presentationOf(const Ruleset& rules, const Mode& mode) {
    Presentation asked = mode.presentation;
    const bool wearsRulesTheme = asked.theme.empty() && !rules.presentation.theme.empty();
    if (wearsRulesTheme) asked.theme = rules.presentation.theme;
    // A ruleset's face and its music belong together.
    if (asked.music.empty() || (wearsRulesTheme && !rules.presentation.music.empty()))
        asked.music = rules.presentation.music;
    if (asked.hud.empty()) asked.hud = rules.presentation.hud;
    return asked;
}

} // namespace kickwell
