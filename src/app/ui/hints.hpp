#pragma once

#include "app/ui/ui_context.hpp"
#include "engine/ruleset.hpp"

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kickwell::app {

/// Some keys, and what they do.
struct Hint {
    std::vector<std::string> keys; ///< A hint with none is not shown.
    std::string text;
    std::function<void()> onClick;
};

/// A hint in the words of the device in use. With one command, it can be clicked too.
[[nodiscard]] Hint hintFor(UiContext ui, std::initializer_list<Command> commands, std::string text,
                           int seat = 0);

/// How a piece is played under these rules.
[[nodiscard]] std::vector<Hint> pieceHints(UiContext ui, const Ruleset& rules, int seat = 0,
                                           bool offersHold = true);

/// `cutHeading`, after a button that does what the Back command does.
void cutHeadingWithBack(UiContext ui, Rect& page, std::string_view title,
                        std::string_view detail = {});

/// The bar along the bottom of the canvas.
void drawHints(Canvas& canvas, const std::vector<Hint>& hints);

/// The hints of one of the players who share a screen.
struct SeatHints {
    std::string name;
    std::vector<Hint> hints;
};

/// A row for each player, with like hints above each other, and beside them one that all share.
void drawSeatHints(Canvas& canvas, Rect bar, std::span<const SeatHints> seats, const Hint& shared);

/// Hints in the middle of `area`, on as many rows as they need and it has room for.
void drawHintRows(Canvas& canvas, const Rect& area, const std::vector<Hint>& hints);

} // namespace kickwell::app
