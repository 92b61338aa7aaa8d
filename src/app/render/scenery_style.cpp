#include "app/render/scenery_style.hpp"

namespace kickwell::app {

SceneryStyle readSceneryStyle(const json::Field& field, const Theme& /*theme*/) {
    SceneryStyle style;
    field.object([](json::Object& /*keys*/) {});
    return style;
}

} // namespace kickwell::app
