#include "app/render/canvas.hpp"

#include <cmath>
#include <numbers>

// Curves and slanted lines are smoothed by a fringe, one pixel wide, that fades to nothing.
namespace kickwell::app {
namespace {

constexpr std::size_t pointsPerCorner = 6;
using Contour = std::array<Vec, 4 * pointsPerCorner>;

const Contour& cornerDirections() {
    static const Contour directions = [] {
        Contour all;
        for (std::size_t point = 0; point < all.size(); ++point) {
            const std::size_t step = point - point / pointsPerCorner;
            const float angle =
                std::numbers::pi_v<float> / 2 * static_cast<float>(step) / (pointsPerCorner - 1);
            all[point] = {std::cos(angle), std::sin(angle)};
        }
        return all;
    }();
    return directions;
}

/// The edge of a rounded rectangle, moved inwards by `depth`, clockwise from its right side.
Contour contourOf(const Rect& area, float radius, float depth) {
    const float rounding =
        std::max(0.F, std::min({radius, area.width / 2, area.height / 2}) - depth);
    const Rect core = area.inset(depth + rounding);
    const std::array<Vec, 4> centers{{{core.right(), core.bottom()},
                                      {core.x, core.bottom()},
                                      {core.x, core.y},
                                      {core.right(), core.y}}};
    Contour contour;
    for (std::size_t point = 0; point < contour.size(); ++point)
        contour[point] = centers[point / pointsPerCorner] + cornerDirections()[point] * rounding;
    return contour;
}

} // namespace

/// The first two corners take the first colour. The corners go round the quad.
void Canvas::quad(std::array<Vec, 4> corners, Color first, Color second) {
    const std::array colors{faded(first, opacity_), faded(second, opacity_)};
    if (colors[0].a == 0 && colors[1].a == 0) return;
    for (const std::size_t corner : {0U, 1U, 2U, 0U, 2U, 3U})
        frame_->vertices.push_back({corners[corner], colors[corner / 2], {}});
}

void Canvas::gradient(const Rect& area, Color top, Color bottom) {
    const Rect box = toPixels(area);
    quad({{{box.x, box.y},
           {box.right(), box.y},
           {box.right(), box.bottom()},
           {box.x, box.bottom()}}},
         top, bottom);
}

void Canvas::ring(const Rect& area, float radius, float from, float to, Color outer, Color inner) {
    const Contour outside = contourOf(area, radius, from);
    const Contour inside = contourOf(area, radius, to);
    for (std::size_t point = 0; point < outside.size(); ++point) {
        const std::size_t next = (point + 1) % outside.size();
        quad({outside[point], outside[next], inside[next], inside[point]}, outer, inner);
    }
}

void Canvas::roundedFill(const Rect& area, float radius, Color color) {
    const Rect box = toPixels(area);
    if (radius * scale_ < 1 || box.width < 2 || box.height < 2) {
        fill(area, color);
        return;
    }
    ring(box, radius * scale_, -0.5F, 0.5F, faded(color, 0), color);
    // Level slices, each between a point on the right side and its mirror image on the left.
    const Contour edge = contourOf(box, radius * scale_, 0.5F);
    const auto mirrored = [&](std::size_t point) {
        return edge[(edge.size() * 3 / 2 - 1 - point) % edge.size()];
    };
    for (std::size_t slice = 0; slice + 1 < edge.size() / 2; ++slice) {
        const std::size_t point = (slice + 3 * pointsPerCorner) % edge.size();
        const std::size_t next = (point + 1) % edge.size();
        quad({mirrored(point), edge[point], edge[next], mirrored(next)}, color, color);
    }
}

void Canvas::outline(const Rect& area, float radius, float thickness, Color color) {
    const Rect box = toPixels(area);
    const float pixels = std::max(1.F, std::round(thickness * scale_));
    ring(box, radius * scale_, -0.5F, 0.5F, faded(color, 0), color);
    if (pixels > 1) ring(box, radius * scale_, 0.5F, pixels - 0.5F, color, color);
    ring(box, radius * scale_, pixels - 0.5F, pixels + 0.5F, color, faded(color, 0));
}

void Canvas::line(Vec from, Vec to, float thickness, Color color) {
    const Vec start = from * scale_;
    const Vec end = to * scale_;
    const float length = std::hypot(end.x - start.x, end.y - start.y);
    if (length == 0) return;
    const Vec across = Vec{start.y - end.y, end.x - start.x} * (1 / length);
    const auto band = [&](float first, float second, Color firstColor, Color secondColor) {
        quad({start + across * first, end + across * first, end + across * second,
              start + across * second},
             firstColor, secondColor);
    };
    const float half = std::max(0.F, thickness * scale_ - 1) / 2;
    band(-half, half, color, color);
    band(half, half + 1, color, faded(color, 0));
    band(-half, -half - 1, color, faded(color, 0));
}

} // namespace kickwell::app
