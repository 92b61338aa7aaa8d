#pragma once

#include "app/render/canvas.hpp"
#include "match/game_loader.hpp"

#include <functional>

namespace kickwell::app {

/// The modes that share a row of the title, and the one of them that it offers.
struct ModeGroup {
    std::string name; ///< Empty for a mode without a "group", which has a row to itself.
    std::vector<LoadedMode> modes;
    std::size_t chosen = 0;

    [[nodiscard]] const LoadedMode& mode() const { return modes.at(chosen); }
    /// Offers the mode of this file, if it is here. Returns whether it is.
    bool choose(std::string_view file);
};

/// Each group stands where its first mode does.
[[nodiscard]] std::vector<ModeGroup> groupedModes(std::vector<LoadedMode> modes);

/// Draws a tab for each mode of a group of several, and cuts them off the top of `area`.
void cutModeTabs(Canvas& canvas, Rect& area, const ModeGroup& group,
                 const std::function<void(std::size_t)>& onClick);

} // namespace kickwell::app
