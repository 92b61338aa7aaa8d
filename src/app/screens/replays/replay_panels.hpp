#pragma once

#include "app/render/canvas.hpp"
#include "replay/playback.hpp"

// The parts of the replay viewer around the game.
namespace kickwell::app {

enum class TransportSymbol : std::uint8_t { Play, Pause, PreviousPiece, NextPiece, Slower, Faster };

void drawTransportButton(Canvas& canvas, const Rect& area, TransportSymbol symbol,
                         std::function<void()> onClick);

/// A bar across `area`, filled as far as the replay has come.
void drawTimeline(Canvas& canvas, const Rect& area, const Playback& playback);

/// Each action that the rules have, lit while that seat holds its key.
void drawShownInputs(Canvas& canvas, const Rect& area, const Playback& playback, int seat);

} // namespace kickwell::app
