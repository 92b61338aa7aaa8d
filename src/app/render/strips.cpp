#include "app/render/strips.hpp"

#include <algorithm>
#include <cmath>

namespace kickwell::app {
namespace {

std::array<int, 3> stepBetween(Color from, Color to) {
    return {to.r - from.r, to.g - from.g, to.b - from.b};
}

} // namespace

void drawShaded(Canvas& canvas, const Rect& area, const std::array<Color, 4>& corners) {
    const auto left = stepBetween(corners[0], corners[3]);
    const auto right = stepBetween(corners[1], corners[2]);
    const int strips = std::max({1, std::abs(left[0] - right[0]), std::abs(left[1] - right[1]),
                                 std::abs(left[2] - right[2])});
    for (int strip = 0; strip < strips; ++strip) {
        const float from = static_cast<float>(strip) / static_cast<float>(strips);
        const float to = static_cast<float>(strip + 1) / static_cast<float>(strips);
        const Color topLeft = mixed(corners[0], corners[3], from);
        const Color topRight = mixed(corners[1], corners[2], from);
        const Color bottomLeft = mixed(corners[0], corners[3], to);
        const auto down = stepBetween(topLeft, bottomLeft);
        const auto byte = [](int value) {
            return static_cast<std::uint8_t>(std::clamp(value, 0, 255));
        };
        const Color bottomRight{byte(topRight.r + down[0]), byte(topRight.g + down[1]),
                                byte(topRight.b + down[2]), bottomLeft.a};
        const float top = std::lerp(area.y, area.bottom(), from);
        const float bottom = std::lerp(area.y, area.bottom(), to);
        canvas.quad(
            {{{area.x, top}, {area.right(), top}, {area.right(), bottom}, {area.x, bottom}}},
            {topLeft, topRight, bottomRight, bottomLeft});
    }
}

void drawWisp(Canvas& canvas, Vec center, Vec radii, Color color) {
    const float thickness = canvas.snapped(2);
    const auto strips = static_cast<int>(radii.y / thickness);
    const Color none = faded(color, 0);
    for (int strip = -strips; strip < strips; ++strip) {
        const float top =
            (std::round(center.y / thickness) + static_cast<float>(strip)) * thickness;
        const float away = std::abs(static_cast<float>(strip) + 0.5F) / static_cast<float>(strips);
        const Color middle = faded(color, 0.9F * (1 - away * away * (3 - 2 * away)));
        for (const float side : {-1.F, 1.F}) {
            const float tip = center.x + side * radii.x * std::sqrt(1 - away * away);
            canvas.quad({{{center.x, top},
                          {tip, top},
                          {tip, top + thickness},
                          {center.x, top + thickness}}},
                        {middle, none, none, middle});
        }
    }
}

} // namespace kickwell::app
