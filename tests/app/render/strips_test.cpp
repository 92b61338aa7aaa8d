#include "app/render/strips.hpp"
#include "frame_meter.hpp"

#include <doctest/doctest.h>

namespace kickwell::app {
namespace {

TEST_CASE("a shaded rectangle is made of planes, and stays near the blend of its corners") {
    constexpr Rect area{0, 0, 960, 720};
    constexpr std::array<Color, 4> corners{
        {{10, 20, 60}, {40, 20, 30}, {200, 90, 30}, {30, 60, 90}}};
    Canvas canvas{ThemeCatalog{std::nullopt}.load("")};
    Frame frame;
    canvas.begin(frame, {area.width, area.height}, {});
    drawShaded(canvas, area, corners);
    canvas.end();

    for (std::size_t quad = 0; quad < frame.vertices.size(); quad += 6) {
        const auto redAt = [&](std::size_t corner) {
            return frame.vertices[quad + corner].color.r;
        };
        CHECK(redAt(0) + redAt(2) == redAt(1) + redAt(5));
    }
    const Samples samples{frame, 24};
    float worst = 0;
    for (int y = 0; y < samples.rows; ++y) {
        for (int x = 0; x < samples.columns; ++x) {
            const Vec at = samples.pointOf(x, y);
            const Color wanted =
                mixed(mixed(corners[0], corners[1], at.x / area.width),
                      mixed(corners[3], corners[2], at.x / area.width), at.y / area.height);
            const float red = 255 * samples.shades[y * samples.columns + x][0];
            worst = std::max(worst, std::abs(red - static_cast<float>(wanted.r)));
        }
    }
    CHECK(worst < 3);
}

} // namespace
} // namespace kickwell::app
