#pragma once

#include "app/render/canvas.hpp"
#include "app/screens/practice/practice_notes.hpp"

namespace kickwell::app {

[[nodiscard]] Color colorOfNote(const ThemeColors& colors, const Note& note);

/// Draws them beside the game where there is room, and else below it. Cuts their place off `page`.
void cutNotes(Canvas& canvas, Rect& page, std::span<const Note> notes);

} // namespace kickwell::app
