#include "app/render/city_pen.hpp"
#include "app/render/easing.hpp"
#include "app/render/strips.hpp"

#include <numbers>

namespace kickwell::app {
namespace {

constexpr float skyTurn = 2 * std::numbers::pi_v<float>;
constexpr float orbRadius = 34;
constexpr std::uint64_t orbStamp = std::uint64_t{5} << 56U;

/// From -1 to 1, so many times a second.
float swayOf(double seconds, float start, float speed) {
    return std::sin(skyTurn * CityPen::lap(seconds, start, speed));
}

/// As many as cover this window as densely as `inUsual` cover one of 1280 by 720.
int countFor(const CityPen& pen, float inUsual) {
    const Rect bounds = pen.canvas->bounds();
    return static_cast<int>(inUsual * std::min(3.F, bounds.width * bounds.height / (1280 * 720)));
}

/// Solid colour: shade laid over it would cost a second pass.
void drawSkyGradient(const CityPen& pen) {
    constexpr int rows = 8;
    constexpr int columns = 12;
    const Rect bounds = pen.canvas->bounds();
    const float start = bounds.height * 0.06F;
    const float end = bounds.bottom() - (pen.sky.city.a > 0 ? lowestRoof(bounds) - 16 : 0);
    const auto pointAt = [&](int column, int row) {
        return Vec{bounds.width * static_cast<float>(column) / columns,
                   std::lerp(start, end, static_cast<float>(row) / rows)};
    };
    const auto colorAt = [&](int column, int row) {
        const float depth = static_cast<float>(row) / rows;
        if (pen.sky.top == pen.sky.horizon) return pen.sky.top;
        return pen.legible(mixed(pen.sky.top, pen.sky.horizon, depth * (0.3F + 0.7F * depth)),
                           pointAt(column, row).x);
    };
    pen.canvas->clear(pen.sky.top);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec corner = pointAt(column, row);
            const Vec size = pointAt(column + 1, row + 1) - corner;
            drawShaded(*pen.canvas, {corner.x, corner.y, size.x, size.y},
                       {colorAt(column, row), colorAt(column + 1, row),
                        colorAt(column + 1, row + 1), colorAt(column, row + 1)});
        }
    }
}

void drawRuling(Canvas& canvas, Color color) {
    const Rect bounds = canvas.bounds();
    const float square = canvas.snapped(28);
    for (int line = 1; static_cast<float>(line) * square < bounds.width; ++line)
        canvas.fill({static_cast<float>(line) * square, 0, canvas.pixel(), bounds.height}, color);
    for (int line = 1; static_cast<float>(line) * square < bounds.height; ++line)
        canvas.fill({0, static_cast<float>(line) * square, bounds.width, canvas.pixel()}, color);
}

void drawStars(const CityPen& pen) {
    const Rect bounds = pen.canvas->bounds();
    const int count = countFor(pen, pen.style->isFlat() ? 50.F : 170.F);
    for (int star = 0; star < count; ++star) {
        // The brightest come out first.
        const float rank = scatter(1, star);
        const float shown = std::min(1.F, (pen.sky.stars - rank) * 8);
        if (shown <= 0) continue;
        const float depth = scatter(2, star);
        const Vec at{scatter(3, star) * bounds.width, depth * bounds.height * 0.62F};
        const float twinkle =
            0.25F * pen.flash * swayOf(pen.time, scatter(4, star), 0.15F + rank * 0.2F);
        const Color color = faded(pen.style->weather, shown * (0.75F + twinkle) *
                                                          (1 - 0.55F * rank) * (1 - depth * depth) *
                                                          (0.3F + 0.7F * pen.prominence(at.x)));
        const float side = rank < 0.3F ? 2.F : 1.F;
        const Rect core = pen.onGrid({at.x, at.y, side, side});
        pen.canvas->fill(core, color);
        if (rank > (pen.style->isFlat() ? 0.3F : 0.05F)) continue;
        const float ray = std::max(3.F, pen.grain());
        pen.canvas->fill(core.inset(-ray, 0), faded(color, 0.4F));
        pen.canvas->fill(core.inset(0, -ray), faded(color, 0.4F));
    }
}

void drawAurora(const CityPen& pen) {
    constexpr int columns = 56;
    Canvas& canvas = *pen.canvas;
    const Rect bounds = canvas.bounds();
    const Canvas::Scope scope{canvas};
    canvas.setBlend(Blend::Add);
    const std::vector<Color>& colors = pen.style->aurora;
    for (int ribbon = 0; ribbon < 2; ++ribbon) {
        const auto shift = static_cast<float>(ribbon);
        struct Ray {
            Vec foot;
            float height;
            float strength;
        };
        const auto rayAt = [&](int column) {
            const float along = static_cast<float>(column) / columns;
            const float fold = swayOf(pen.time, along * 1.1F + shift * 0.4F, 0.02F) +
                               0.35F * swayOf(pen.time, along * 3.3F + shift, -0.035F);
            const float shimmer = swayOf(pen.time, along * 7 + scatter(5, column) * 0.6F, 0.09F);
            const float swell = swayOf(pen.time, along * 1.7F + shift * 0.5F, -0.025F);
            const float x = along * bounds.width;
            return Ray{{x, bounds.height * (0.36F - 0.13F * shift + 0.055F * fold)},
                       bounds.height * (0.2F + 0.035F * shimmer),
                       pen.sky.aurora * (0.27F + 0.06F * shimmer + 0.12F * swell) *
                           (0.45F + 0.55F * pen.prominence(x)) * (1 - 0.3F * shift)};
        };
        const Color hem = colors[ribbon % colors.size()];
        const Color crown = faded(colors.back(), 0);
        for (int column = 0; column < columns; ++column) {
            const Ray left = rayAt(column);
            const Ray right = rayAt(column + 1);
            const Color leftColor = faded(hem, left.strength);
            const Color rightColor = faded(hem, right.strength);
            if (pen.style->isFlat()) {
                canvas.fill(pen.onGrid({left.foot.x, left.foot.y - left.height / 2,
                                        bounds.width / columns * 0.6F, left.height / 2}),
                            leftColor);
                continue;
            }
            canvas.quad({left.foot, right.foot, right.foot + Vec{18, -right.height},
                         left.foot + Vec{18, -left.height}},
                        {leftColor, rightColor, crown, crown});
            canvas.quad({left.foot, right.foot, right.foot + Vec{0, 16}, left.foot + Vec{0, 16}},
                        {leftColor, rightColor, faded(hem, 0), faded(hem, 0)});
        }
    }
}

/// White, and made of squares of `grain` pixels. The dark side of a crescent just shows.
Image pictureOfOrb(int side, int grain, bool isCrescent) {
    Image image{side, side, std::vector<std::uint8_t>(std::size_t{4} * side * side, 255)};
    const float radius = static_cast<float>(side) / 2;
    const auto coverage = [grain](float depth) {
        return std::clamp(grain > 1 ? depth * 1000 : depth + 0.5F, 0.F, 1.F);
    };
    const auto middleOf = [&](int pixel) {
        return static_cast<float>(pixel - pixel % grain) + static_cast<float>(grain) / 2 - radius;
    };
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec at{middleOf(x), middleOf(y)};
            const float inside = coverage(radius - 1 - std::hypot(at.x, at.y));
            const float sunlit =
                coverage(std::hypot(at.x - radius * 0.42F, at.y + radius * 0.24F) - radius * 0.92F);
            const float light = isCrescent ? std::lerp(0.07F, 1.F, sunlit) : 1;
            image.rgba[(static_cast<std::size_t>(y) * side + x) * 4 + 3] =
                static_cast<std::uint8_t>(255 * inside * light);
        }
    }
    return image;
}

void drawOrb(const CityPen& pen, const Orb& orb, Color color, bool isMoon) {
    if (orb.shown <= 0) return;
    Canvas& canvas = *pen.canvas;
    const Vec at{orb.place.x * canvas.bounds().width, orb.place.y * canvas.bounds().height};
    const float radius = isMoon ? orbRadius : orbRadius * 1.5F;
    // A crescent is as bright and as sharp as a letter, so it keeps clear of all text.
    const float clearance = std::abs(at.x - canvas.bounds().center().x) - radius - pen.calm;
    const float shown = isMoon ? std::clamp(1 + clearance / 20, 0.F, 1.F) : 1;
    if (shown <= 0) return;
    color = faded(color, orb.shown * shown * pen.prominence(at.x));
    if (!pen.style->isFlat()) {
        const Canvas::Scope scope{canvas};
        canvas.setBlend(Blend::Add);
        canvas.glow(at, Vec{radius, radius} * 3.6F, faded(color, isMoon ? 0.13F : 0.36F));
    }
    const auto grain = static_cast<int>(std::lround(pen.grain() / canvas.pixel()));
    canvas.stamp(orbStamp + (isMoon ? 1U : 0U),
                 pen.onGrid({at.x - radius, at.y - radius, 2 * radius, 2 * radius}), color,
                 [=](int side, int /*height*/) { return pictureOfOrb(side, grain, isMoon); });
}

void drawClouds(const CityPen& pen) {
    constexpr int count = 9;
    Canvas& canvas = *pen.canvas;
    const Rect bounds = canvas.bounds();
    const Color light = canvas.isDark() ? mixed(pen.sky.horizon, pen.style->weather, 0.12F)
                                        : canvas.theme().colors.well;
    for (int cloud = 0; cloud < count; ++cloud) {
        const float shown = std::min(1.F, pen.sky.clouds * count - static_cast<float>(cloud));
        if (shown <= 0) return;
        const float reach = 170 + 150 * scatter(6, cloud);
        const float along = CityPen::lap(pen.time, static_cast<float>(cloud) * 0.382F + 0.2F,
                                         -0.0012F - 0.0014F * scatter(7, cloud));
        const Vec at{std::lerp(-reach, bounds.width + reach, along),
                     bounds.height * (0.08F + 0.36F * scatter(8, cloud))};
        if (!pen.style->isFlat()) {
            const Color shade = pen.legible(light, at.x);
            drawWisp(canvas, at, {reach * 0.75F, reach * 0.085F}, faded(shade, 0.55F * shown));
            drawWisp(canvas, at + Vec{reach * 0.25F, -14}, {reach * 0.38F, 12},
                     faded(shade, 0.35F * shown));
            continue;
        }
        // A flat cloud is made of blocks.
        const float block = pen.onGrid(reach * 0.1F);
        const Rect base = pen.onGrid({at.x, at.y, block * 5, block});
        const Color color = faded(light, 0.7F * shown * pen.prominence(base.center().x));
        canvas.fill(base, color);
        canvas.fill(
            {base.x + block * static_cast<float>(1 + cloud % 2), base.y - block, block * 2, block},
            color);
    }
}

void drawRain(const CityPen& pen, float amount) {
    constexpr float slant = -0.2F;
    const Rect bounds = pen.canvas->bounds();
    const int count = countFor(pen, 170 * amount);
    for (int drop = 0; drop < count; ++drop) {
        const float nearness = scatter(9, drop);
        const float length = 18 + 30 * nearness;
        const float y = CityPen::lap(pen.time, scatter(10, drop), 0.8F + 0.7F * nearness) *
                        (bounds.height + length);
        const Vec head{scatter(11, drop) * (bounds.width - slant * bounds.height) + slant * y, y};
        const Color color = faded(pen.style->weather, (0.18F + 0.3F * nearness) *
                                                          (0.4F + 0.6F * pen.prominence(head.x)));
        if (pen.style->pixel > 0) {
            Rect dash = pen.onGrid({head.x, head.y, 0, length / 2});
            dash.width = pen.canvas->snapped(dash.width / 2);
            pen.canvas->fill(dash, color);
            continue;
        }
        const Vec tail = head - Vec{slant, 1} * length;
        const Vec across{std::max(1.6F, pen.canvas->pixel()), 0};
        pen.canvas->triangle({tail, head + across, head}, {faded(color, 0), color, color});
    }
}

void drawSnow(const CityPen& pen, float amount) {
    const Rect bounds = pen.canvas->bounds();
    const int count = countFor(pen, 170 * amount);
    for (int flake = 0; flake < count; ++flake) {
        const float nearness = scatter(12, flake);
        const float side = 1.5F + 3 * nearness * nearness;
        const Vec at{CityPen::lap(pen.time, scatter(13, flake), -0.006F) * bounds.width +
                         14 * swayOf(pen.time, scatter(14, flake), 0.16F),
                     CityPen::lap(pen.time, scatter(15, flake), 0.035F + 0.06F * nearness) *
                         bounds.height};
        pen.canvas->fill(pen.onGrid({at.x, at.y, side, side}),
                         faded(pen.style->weather,
                               (0.3F + 0.5F * nearness) * (0.3F + 0.7F * pen.prominence(at.x))));
    }
}

} // namespace

void drawSky(const CityPen& pen) {
    drawSkyGradient(pen);
    if (pen.style->ruling) drawRuling(*pen.canvas, *pen.style->ruling);
    drawStars(pen);
    if (pen.sky.aurora > 0) drawAurora(pen);
    drawOrb(pen, pen.sky.sun, pen.style->sun, false);
    drawOrb(pen, pen.sky.moon, pen.style->moon, true);
    pen.canvas->nextLayer();
    drawClouds(pen);
    pen.canvas->nextLayer();
}

void drawWeather(const CityPen& pen) {
    const float motion = pen.canvas->look().motion();
    drawRain(pen, pen.sky.rain * motion);
    drawSnow(pen, pen.sky.snow * motion);
}

} // namespace kickwell::app
