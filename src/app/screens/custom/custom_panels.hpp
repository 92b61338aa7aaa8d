#pragma once

#include "app/render/canvas.hpp"
#include "app/screens/custom/custom_game.hpp"

#include <functional>

// What the Custom game screen shows beside its list.
namespace kickwell::app {

/// An option's explanation and what it may be; and once it is changed, its base and a button.
void drawOptionPanel(Canvas& canvas, const Rect& area, const CustomGame& game, const OptionRow& row,
                     const std::function<void()>& reset);

/// A heading, a sentence, and as many of `rows` as fit, with their values.
void drawRowsPanel(Canvas& canvas, const Rect& area, const CustomGame& game,
                   std::string_view heading, std::string_view text,
                   const std::vector<const OptionRow*>& rows);

/// Draws the loader's objections, if it has any, and cuts them off the bottom of `area`.
void cutObjections(Canvas& canvas, Rect& area, const CustomGame& game);

/// A row's value as the list shows it.
[[nodiscard]] std::string shownValue(const CustomGame& game, const OptionRow& row);

/// "Allowed: 0 to 32; Off."
[[nodiscard]] std::string allowedText(const OptionRow& row);

/// A message of the loader's, with a capital and a full stop.
[[nodiscard]] std::string asSentence(std::string message);

} // namespace kickwell::app
