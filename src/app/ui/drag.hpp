#pragma once

#include "app/platform/event.hpp"
#include "app/render/canvas.hpp"

#include <optional>

namespace kickwell::app {

/// Follows the mouse from a press inside an area until its release, wherever it goes meanwhile.
class Drag {
public:
    /// Where the pointer now is, in canvas units, if this event starts or continues a drag.
    [[nodiscard]] std::optional<Vec> follow(const WindowEvent& event, const Canvas& canvas,
                                            const Rect& area);

    [[nodiscard]] bool isActive() const { return isActive_; }

private:
    bool isActive_ = false;
};

} // namespace kickwell::app
