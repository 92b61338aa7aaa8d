#include "app/render/tile_style.hpp"

namespace kickwell::app {

TileStyle readTileStyle(const json::Field& field, const Theme& /*theme*/) {
    TileStyle style;
    field.object([](json::Object& /*keys*/) {});
    return style;
}

} // namespace kickwell::app
