#pragma once

#include "match/mode.hpp"

namespace kickwell {

/// What the mode asks for, and for the rest what the ruleset does.
[[nodiscard]] inline Presentation presentationOf(const Ruleset& rules, const Mode& mode) {
    Presentation asked = mode.presentation;
    if (asked.theme.empty()) asked.theme = rules.presentation.theme;
    if (asked.music.empty()) asked.music = rules.presentation.music;
    if (asked.hud.empty()) asked.hud = rules.presentation.hud;
    return asked;
}

} // namespace kickwell
