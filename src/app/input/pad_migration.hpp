#pragma once

#include "app/input/controls.hpp"
#include "app/input/pad_layout.hpp"

namespace kickwell::app {

/// Release 1.0 guessed the layout of most pads, and stored what a player rebound under the guessed
/// names. This renames those for `pad`, whose true layout is `layout`, so that each button does
/// what it did. The exception is the button that was mistaken for Select, which no longer restarts.
/// A control that is left with nothing to do takes its default, unless that command was rebound.
[[nodiscard]] Controls migratedControls(const Controls& stored, const Controls& defaults,
                                        const PadIdentity& pad, const PadLayout& layout);

} // namespace kickwell::app
