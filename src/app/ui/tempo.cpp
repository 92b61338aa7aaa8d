#include "app/ui/tempo.hpp"

#include "app/render/easing.hpp"

#include <algorithm>
#include <cmath>

namespace kickwell::app {
namespace {

constexpr std::uint64_t chevronKey = std::uint64_t{3} << 56U;

/// White, and pointing to the right.
Image pictureOfChevron(int width, int height) {
    Image image{width, height};
    const float half = static_cast<float>(width) * 0.21F;
    for (int y = 0; y < height; ++y) {
        const float out = std::abs(static_cast<float>(2 * y + 1) / static_cast<float>(height) - 1);
        const float middle = mixed(static_cast<float>(width) - half, half, out);
        for (int x = 0; x < width; ++x) {
            const float cover = half + 0.5F - std::abs(static_cast<float>(x) + 0.5F - middle);
            image.rgba.insert(image.rgba.end(), {255, 255, 255, faded(white, cover).a});
        }
    }
    return image;
}

} // namespace

void Tempo::noteLock(Seconds at) {
    constexpr std::size_t locksKept = 6;
    // A new round or an undo puts the clock back.
    if (!locks_.empty() && at < locks_.back()) locks_.clear();
    if (locks_.size() == locksKept) locks_.erase(locks_.begin());
    locks_.push_back(at);
}

float Tempo::piecesPerSecond(Seconds now) const {
    if (locks_.size() < 2 || now < locks_.back()) return 0;
    const auto gaps = static_cast<float>(locks_.size() - 1);
    const Seconds span = std::max(locks_.back() - locks_.front(), now - locks_[1]);
    return gaps / std::max(span.count(), 0.01F);
}

void drawTempoGauge(Canvas& canvas, const Rect& area, float piecesPerSecond) {
    constexpr int steps = 6;
    const float pitch = canvas.snapped(area.width / (steps + 0.5F));
    const ThemeColors& colors = canvas.colors();
    const Canvas::Scope scope{canvas};
    canvas.setOpacity(canvas.opacity() * std::sqrt(canvas.look().effects));
    for (int step = 0; step < steps; ++step) {
        const auto number = static_cast<float>(step);
        const bool isLit = piecesPerSecond * 2 >= number + 0.5F;
        canvas.stamp(chevronKey, {area.x + number * pitch, area.y, pitch * 1.5F, area.height},
                     isLit ? mixed(colors.good, colors.accent, number / (steps - 2))
                           : faded(colors.muted, 0.3F),
                     pictureOfChevron);
    }
}

} // namespace kickwell::app
