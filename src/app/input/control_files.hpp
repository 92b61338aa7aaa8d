#pragma once

#include "app/input/controls.hpp"
#include "app/input/pad_layout.hpp"
#include "app/input/versus_controls.hpp"
#include "json/diagnostics.hpp"

#include <functional>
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
    bool isShipped = false; ///< And no file of the player's is laid over it.
};

/// What is in data/controls and in the player's data folder. The player's preset is laid over a
/// shipped one of the same name.
struct ControlFiles {
    std::vector<ControlPreset> presets;   ///< The default first; the others are laid over it.
    std::vector<PadLayout> padLayouts;    ///< From controls/pads, for this system.
    std::vector<std::string> padMappings; ///< From gamecontrollerdb.txt, for this system.

    [[nodiscard]] const Controls& defaults() const { return presets.front().controls; }
    /// Null if there is none of that id.
    [[nodiscard]] const ControlPreset* preset(std::string_view id) const;
    /// `keyAt` is the window's: it keeps the shipped halves of a keyboard in place under any
    /// layout.
    [[nodiscard]] VersusControls
    versusDefaults(const std::function<Key(Key)>& keyAt = std::identity{}) const;
};

/// Never throws: a broken file is reported and left out.
[[nodiscard]] ControlFiles loadControlFiles(json::Diagnostics& diagnostics);

/// Saves the layout of one GUID where `loadControlFiles` finds it. Returns it with what the player
/// had written in that file: labels of their own, and where axes rest. Throws `os::FileError`.
PadLayout savePadLayout(PadLayout layout);

} // namespace kickwell::app
