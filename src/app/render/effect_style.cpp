#include "app/render/effect_style.hpp"

namespace kickwell::app {

EffectStyle readEffectStyle(const json::Field& field, const Theme& /*theme*/) {
    EffectStyle style;
    field.object([](json::Object& /*keys*/) {});
    return style;
}

} // namespace kickwell::app
