#pragma once

#include "app/render/geometry.hpp"
#include "kickwell/types.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

// Measures what frames would look like, without a window.
namespace kickwell::app {

using Shade = std::array<float, 4>; ///< Red, green and blue, and how much of the point is covered.

/// A frame's shapes from `firstBatch` on, without its sprites, sampled at points `step` apart.
struct Samples {
    Samples(const Frame& frame, int apart, std::size_t firstBatch = 0)
        : step(static_cast<float>(apart)), columns(static_cast<int>(frame.size.x) / apart),
          rows(static_cast<int>(frame.size.y) / apart),
          shades(static_cast<std::size_t>(columns) * rows, shadeOf(faded(frame.background, 0))) {
        if (frame.backdrop && firstBatch == 0) paintShapes(*frame.backdrop, 0);
        paintShapes(frame, firstBatch);
    }

    void paintShapes(const Frame& frame, std::size_t firstBatch) {
        for (const Batch& batch : std::span{frame.batches}.subspan(firstBatch))
            for (std::size_t at = 0; at < batch.count && batch.kind <= Batch::Kind::Blended;
                 at += 3)
                paint(&frame.vertices[batch.first + at]);
    }

    static Shade shadeOf(Color color) {
        const auto share = [](std::uint8_t byte) { return static_cast<float>(byte) / 255; };
        return {share(color.r), share(color.g), share(color.b), share(color.a)};
    }

    [[nodiscard]] Vec pointOf(int x, int y) const {
        // Off the diagonals, so that no point lies on an edge that two triangles share.
        return Vec{static_cast<float>(x) + 0.37F, static_cast<float>(y) + 0.613F} * step;
    }

    void paint(const Vertex* corners) {
        const Vec a = corners[0].position;
        const Vec b = corners[1].position;
        const Vec c = corners[2].position;
        const auto cross = [](Vec p, Vec q) { return p.x * q.y - p.y * q.x; };
        const float area = cross(b - a, c - a);
        const auto [left, right] = std::minmax({a.x, b.x, c.x});
        const auto [top, bottom] = std::minmax({a.y, b.y, c.y});
        const auto index = [this](float pixels, int count) {
            return std::clamp(static_cast<int>(pixels / step), 0, count - 1);
        };
        for (int y = index(top, rows); area != 0 && y <= index(bottom, rows); ++y) {
            for (int x = index(left, columns); x <= index(right, columns); ++x) {
                const Vec p = pointOf(x, y);
                const std::array weights{cross(b - p, c - p) / area, cross(c - p, a - p) / area,
                                         cross(a - p, b - p) / area};
                if (weights[0] >= 0 && weights[1] >= 0 && weights[2] >= 0)
                    blend(shades[y * columns + x], corners, weights);
            }
        }
    }

    static void blend(Shade& under, const Vertex* corners, const std::array<float, 3>& weights) {
        for (std::size_t channel = 0; channel < under.size(); ++channel) {
            float light = 0;
            float alpha = 0;
            for (std::size_t each = 0; each < weights.size(); ++each) {
                const Shade shade = shadeOf(corners[each].color);
                light += weights[each] * shade[3] * (channel < 3 ? shade[channel] : 1);
                alpha += weights[each] * shade[3];
            }
            under[channel] = std::min(
                1.F, under[channel] * (corners->blend == Blend::Add ? 1 : 1 - alpha) + light);
        }
    }

    [[nodiscard]] float coverOf(const Rect& area) const {
        float sum = 0;
        float count = 0;
        for (auto y = static_cast<int>(area.y / step); pointOf(0, y).y < area.bottom(); ++y) {
            for (auto x = static_cast<int>(area.x / step); pointOf(x, 0).x < area.right(); ++x) {
                sum += shades[y * columns + x][3];
                ++count;
            }
        }
        return sum / count;
    }

    template <typename Test>
    [[nodiscard]] int countIn(const Rect& area, const Test& test) const {
        int count = 0;
        for (int y = 0; y < rows; ++y)
            for (int x = 0; x < columns; ++x)
                count += area.contains(pointOf(x, y)) && test(shades[y * columns + x]) ? 1 : 0;
        return count;
    }

    float step;
    int columns;
    int rows;
    std::vector<Shade> shades;
};

/// Counts flashes as WCAG 2 does: a pair of opposite changes by a tenth of the full luminance, over
/// a quarter of any 341 x 256 pixels at once.
class FlashMeter {
public:
    void add(const Frame& frame) {
        const Samples samples{frame, apart};
        points_.resize(samples.shades.size());
        columns_ = samples.columns;
        ++frames_;
        for (std::size_t at = 0; at < points_.size(); ++at) {
            const Shade& shade = samples.shades[at];
            const float luminance = 0.2126F * std::pow(shade[0], 2.2F) +
                                    0.7152F * std::pow(shade[1], 2.2F) +
                                    0.0722F * std::pow(shade[2], 2.2F);
            Track& point = points_[at];
            point.low = std::min(point.low, luminance);
            point.high = std::max(point.high, luminance);
            const bool rose = point.way <= 0 && luminance - point.low >= 0.1F;
            const bool fell = point.way >= 0 && point.high - luminance >= 0.1F;
            if (!rose && !fell) continue;
            point.way = rose ? 1 : -1;
            point.low = point.high = luminance;
            point.changes.push_back(frames_);
        }
    }

    /// The most in any `frames` in a row.
    [[nodiscard]] int mostFlashes(int frames) const {
        int most = 0;
        for (int last = 1; last <= frames_; ++last) {
            std::vector<int> flashes;
            for (const Track& point : points_) {
                const auto changesIn = [&](int span) {
                    return std::ranges::count_if(
                        point.changes, [&](int at) { return at > last - span && at <= last; });
                };
                flashes.push_back(changesIn(2) > 0 ? static_cast<int>(changesIn(frames) / 2) : 0);
            }
            while (fillsQuarterOfAField(flashes, most + 1)) ++most;
        }
        return most;
    }

private:
    static constexpr int apart = 18;
    static constexpr Point field{341 / apart, 256 / apart};

    [[nodiscard]] bool fillsQuarterOfAField(const std::vector<int>& flashes, int least) const {
        const int rows = static_cast<int>(flashes.size()) / columns_;
        for (int left = 0; left + field.x <= columns_; ++left) {
            std::vector<std::ptrdiff_t> above{0};
            for (int y = 0; y < rows; ++y) {
                const auto row = flashes.begin() + std::ptrdiff_t{y} * columns_ + left;
                above.push_back(above.back() +
                                std::count_if(row, row + field.x,
                                              [least](int count) { return count >= least; }));
                if (4 * (above.back() - above[std::max(0, y + 1 - field.y)]) >=
                    std::ptrdiff_t{field.x} * field.y)
                    return true;
            }
        }
        return false;
    }

    struct Track {
        float low = 1;
        float high = 0;
        int way = 0;
        std::vector<int> changes;
    };

    std::vector<Track> points_;
    int columns_ = 0;
    int frames_ = 0;
};

} // namespace kickwell::app
