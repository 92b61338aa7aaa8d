#include "app/render/tile_style.hpp"

namespace kickwell::app {

TileStyle readTileStyle(const json::Field& field, const Theme& /*theme*/) {
    TileStyle style;
    field.object([&](json::Object& keys) {
        keys["frame"].read(style.frame, {{"line", WellFrame::Line},
                                         {"double", WellFrame::Double},
                                         {"steel", WellFrame::Steel}});
        keys["stack_dimming"].read(style.stackDimming, 0, 0.6);
        if (const json::Field color = keys["stack_outline"])
            readThemeColor(color, style.stackOutline.emplace());
        for (const json::Field& palette : keys["palettes"].items(0, maxListLength))
            style.palettes.push_back(readThemeColors(palette));
    });
    return style;
}

} // namespace kickwell::app
