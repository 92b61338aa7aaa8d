#include "app/ui/drag.hpp"

namespace kickwell::app {

std::optional<Vec> Drag::follow(const WindowEvent& event, const Canvas& canvas, const Rect& area) {
    if (const auto* move = std::get_if<MouseMoveEvent>(&event); move != nullptr && isActive_)
        return canvas.toUnits(move->position);
    if (std::holds_alternative<FocusEvent>(event)) isActive_ = false;
    const auto* click = std::get_if<MouseButtonEvent>(&event);
    if (click == nullptr || click->button != MouseButton::Left) return std::nullopt;
    const Vec at = canvas.toUnits(click->position);
    isActive_ = click->down && area.contains(at);
    return isActive_ ? std::optional{at} : std::nullopt;
}

} // namespace kickwell::app
