#pragma once

#include "app/input/controls.hpp"
#include "app/input/pad_layout.hpp"
#include "json/diagnostics.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace kickwell::app {

struct ControlPreset {
    std::string id;   ///< Its file's name without the extension.
    std::string name; ///< For the screen.
    /// 1 or 2 if it is for that player's half of a shared keyboard, and otherwise 0.
    int keyboardSeat = 0;
    Controls controls;
};

/// What is in data/controls, and in controls/ in the player's data folder. The player's preset is
/// laid over a shipped one of the same name, and their pad layout replaces it.
struct ControlFiles {
    std::vector<ControlPreset> presets; ///< The default first; the others are laid over it.
    std::vector<PadLayout> padLayouts;  ///< From pads/, for this system, the player's first.

    [[nodiscard]] const Controls& defaults() const { return presets.front().controls; }
    /// Null if there is none of that id.
    [[nodiscard]] const ControlPreset* preset(std::string_view id) const;
    /// The controls for seat 0 or 1 when both players are on the keyboard.
    [[nodiscard]] const Controls& sharedKeyboard(int seat) const;
};

/// Never throws: a broken file is reported and left out.
[[nodiscard]] ControlFiles loadControlFiles(json::Diagnostics& diagnostics);

} // namespace kickwell::app
