#include "app/render/hud_style.hpp"

namespace kickwell::app {

HudStyle readHudStyle(const json::Field& field, const Theme& /*theme*/) {
    HudStyle style;
    field.object([](json::Object& /*keys*/) {});
    return style;
}

} // namespace kickwell::app
