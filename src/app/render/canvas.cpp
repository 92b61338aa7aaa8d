#include "app/render/canvas.hpp"

#include <cmath>

namespace kickwell::app {
namespace {

constexpr Vec usualCanvasSize{960, 720};
constexpr Vec smallestCanvasSize{800, 560};

float scaleToFit(Vec window, Vec canvas) {
    return std::min(window.x / canvas.x, window.y / canvas.y);
}

} // namespace

void Canvas::setTheme(Theme theme) {
    theme_ = std::move(theme);
    forgetPictures();
}

void Canvas::forgetPictures() {
    sheet_.clear();
    glyphs_.clear();
    sprites_.clear();
}

void Canvas::begin(Frame& frame, Vec windowSize, Time now) {
    const float scale = std::min(scaleToFit(windowSize, usualCanvasSize) *
                                     static_cast<float>(look_.scalePercent) / 100,
                                 scaleToFit(windowSize, smallestCanvasSize));
    if (scale != scale_ || sheet_.isCrowded()) forgetPictures();
    scale_ = scale;
    bounds_ = {0, 0, windowSize.x / scale, windowSize.y / scale};

    frame.size = windowSize;
    frame.background = theme_.colors.background;
    frame.vertices.clear();
    frame.batches.clear();
    frame_ = &frame;
    layerStart_ = 0;
    hotspots_.clear();
    opacity_ = 1;
    now_ = now;
    wantsFrame_ = false;
}

void Canvas::nextLayer() {
    std::vector<Vertex>& vertices = frame_->vertices;
    if (vertices.size() > layerStart_)
        frame_->batches.push_back({.first = layerStart_, .count = vertices.size() - layerStart_});
    if (!layerSprites_.empty()) {
        frame_->batches.push_back(
            {.first = vertices.size(), .count = layerSprites_.size(), .textured = true});
        vertices.insert(vertices.end(), layerSprites_.begin(), layerSprites_.end());
        layerSprites_.clear();
    }
    layerStart_ = vertices.size();
}

void Canvas::end() {
    nextLayer();
    frame_->texture = sheet_.snapshot();
    frame_ = nullptr;
}

void Canvas::clear(Color color) { frame_->background = color; }

float Canvas::snapped(float units) const {
    return std::max(1.F, std::floor(units * scale_ + 0.01F)) / scale_;
}

Rect Canvas::toPixels(const Rect& area) const {
    const auto pixel = [this](float units) { return std::floor(units * scale_ + 0.51F); };
    return {pixel(area.x), pixel(area.y), pixel(area.right()) - pixel(area.x),
            pixel(area.bottom()) - pixel(area.y)};
}

float Canvas::progress(Time start, Seconds duration) {
    const float done = Seconds{now_ - start} / duration;
    if (done < 1) requestFrame();
    return std::clamp(done, 0.F, 1.F);
}

float Canvas::motion(Time start, Seconds duration) {
    return look_.reducedMotion ? 1 : easedOut(progress(start, duration));
}

void Canvas::tile(int number, const Rect& area, Color tint) {
    const Atlas& atlas = theme_.atlas;
    const auto side = static_cast<float>(atlas.tileSize);
    const int row = number / atlas.columns();
    const int column = number % atlas.columns();
    sprite(*atlas.image,
           {static_cast<float>(column) * side, static_cast<float>(row) * side, side, side}, area,
           tint);
}

void Canvas::picture(const Image& image, const Rect& area, Color tint) {
    sprite(image, {0, 0, static_cast<float>(image.width), static_cast<float>(image.height)}, area,
           tint);
}

void Canvas::sprite(const Image& image, const Rect& part, const Rect& area, Color tint) {
    const float side = std::max(1.F, std::round(area.width * scale_));
    const auto [entry, isNew] = sprites_.try_emplace({&image, part.x, part.y, side});
    if (isNew) entry->second = sheet_.add(resampled(image, part, static_cast<int>(side)));
    const Rect pixels = toPixels(area);
    blit(entry->second, {pixels.x, pixels.y}, tint);
}

void Canvas::blit(const Rect& texels, Vec at, Color tint) {
    const Color color = faded(tint, opacity_);
    if (texels.width == 0 || color.a == 0) return;
    const float width = texels.width;
    const float height = texels.height;
    for (const Vec corner :
         {Vec{0, 0}, {width, 0}, {0, height}, {width, 0}, {width, height}, {0, height}})
        layerSprites_.push_back({at + corner, color, Vec{texels.x, texels.y} + corner});
}

const Hotspot* Canvas::hotspotAt(Vec point) const {
    const auto found =
        std::find_if(hotspots_.rbegin(), hotspots_.rend(),
                     [&](const Hotspot& hotspot) { return hotspot.area.contains(point); });
    return found == hotspots_.rend() ? nullptr : &*found;
}

} // namespace kickwell::app
