#include "app/render/theme_fields.hpp"

namespace kickwell::app {

void readThemeColor(const json::Field& field, Color& color) {
    if (const auto found = field.color())
        color = {found->red, found->green, found->blue, found->alpha};
}

std::vector<Color> readThemeColors(const json::Field& field) {
    std::vector<Color> colors;
    for (const json::Field& item : field.required().items(1, maxListLength))
        readThemeColor(item, colors.emplace_back());
    return colors;
}

} // namespace kickwell::app
