#include "app/render/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace kickwell::app {
namespace {

constexpr Vec usualCanvasSize{960, 720};
constexpr Vec smallestCanvasSize{800, 560};

float scaleToFit(Vec window, Vec canvas) {
    return std::min(window.x / canvas.x, window.y / canvas.y);
}

Image pictureOfTile(const Atlas& atlas, int number, int side) {
    const auto size = static_cast<float>(atlas.tileSize);
    const int row = number / atlas.columns();
    const int column = number % atlas.columns();
    return resampled(
        *atlas.image,
        {static_cast<float>(column) * size, static_cast<float>(row) * size, size, size}, side);
}

bool isSolid(std::span<const Vertex> triangle) {
    return std::ranges::all_of(triangle, [](const Vertex& corner) {
        return corner.color.a == white.a && corner.blend == Blend::Normal;
    });
}

float areaOfTriangle(std::span<const Vertex> corners) {
    const Vec one = corners[1].position - corners[0].position;
    const Vec other = corners[2].position - corners[0].position;
    return std::abs(one.x * other.y - one.y * other.x) / 2;
}

} // namespace

Canvas::Canvas(Theme theme, const os::SystemFonts& fonts)
    : theme_(std::move(theme)), colors_(theme_.colors), fonts_(fonts) {
    if (!theme_.regular) std::ignore = fonts_.usual(false);
}

void Canvas::setTheme(Theme theme) {
    theme_ = std::move(theme);
    colors_ = theme_.colors;
    forgetPictures();
}

void Canvas::setTint(Color tint) {
    const auto tinted = [tint](Color color) {
        Color result = laidOver(tint, opaque(color));
        result.a = color.a;
        return result;
    };
    colors_.panel = tinted(theme_.colors.panel);
    colors_.line = tinted(theme_.colors.line);
}

bool Canvas::isDark() const { return isDarkColor(theme_.colors.background); }

Vec Canvas::transformed(Vec pixels) const {
    const Vec axis = state_.axis;
    return {state_.origin.x + axis.x * pixels.x - axis.y * pixels.y,
            state_.origin.y + axis.y * pixels.x + axis.x * pixels.y};
}

void Canvas::transform(const Transform& change) {
    const Vec turn = Vec{std::cos(change.angle), std::sin(change.angle)} * change.scale;
    const auto turned = [turn](Vec point) {
        return Vec{turn.x * point.x - turn.y * point.y, turn.y * point.x + turn.x * point.y};
    };
    const Vec pivot = change.pivot * scale_;
    // Whole pixels keep what is only moved sharp.
    const Vec offset{std::round(change.offset.x * scale_), std::round(change.offset.y * scale_)};
    state_.origin = transformed(offset + (pivot - turned(pivot)));
    state_.axis = turned(state_.axis);
}

void Canvas::forgetPictures() {
    atlas_.clear();
    glyphs_.clear();
    sprites_.clear();
    backdrop_.reset();
}

void Canvas::begin(Frame& frame, Vec windowSize, Time now) {
    const float scale = std::min(scaleToFit(windowSize, usualCanvasSize) *
                                     static_cast<float>(look_.scalePercent) / 100,
                                 scaleToFit(windowSize, smallestCanvasSize));
    if (scale != scale_ || atlas_.isCrowded()) forgetPictures();
    scale_ = scale;
    bounds_ = {0, 0, windowSize.x / scale, windowSize.y / scale};

    frame.size = windowSize;
    frame.background = theme_.colors.background;
    frame.vertices.clear();
    frame.batches.clear();
    frame.backdrop.reset();
    frame_ = &frame;
    batchStart_ = 0;
    hotspots_.clear();
    state_ = {};
    now_ = now;
    wantsFrame_ = wantsAmbience_ = false;
}

void Canvas::closeBatch(Batch::Kind kind, std::size_t end) {
    if (end > batchStart_) frame_->batches.push_back({kind, batchStart_, end - batchStart_});
    batchStart_ = end;
}

/// Solid shapes go without blending where they come first, or are worth a draw call of their own.
void Canvas::batchShapes() {
    constexpr float worthADrawCall = 8000;
    const std::span<const Vertex> vertices = frame_->vertices;
    for (std::size_t start = batchStart_; start < vertices.size();) {
        std::size_t end = start;
        float area = 0;
        for (; end < vertices.size() && isSolid(vertices.subspan(end, 3)); end += 3)
            area += areaOfTriangle(vertices.subspan(end, 3));
        if (start == batchStart_ || area >= worthADrawCall) {
            closeBatch(Batch::Kind::Blended, start);
            closeBatch(Batch::Kind::Solid, end);
        }
        start = end + 3;
    }
    closeBatch(Batch::Kind::Blended, vertices.size());
}

void Canvas::backdrop(bool isStale, const std::function<void()>& draw) {
    if (isStale || !backdrop_ || backdrop_->size != frame_->size) {
        Frame drawn{.size = frame_->size, .background = frame_->background};
        drawn.vertices.reserve(backdrop_ ? backdrop_->vertices.size() * 9 / 8 : 0);
        Frame* const whole = std::exchange(frame_, &drawn);
        draw();
        nextLayer();
        frame_ = whole;
        batchStart_ = 0;
        // A step that moved nothing must not make a still picture look new.
        if (!backdrop_ || drawn != *backdrop_)
            backdrop_ = std::make_shared<const Frame>(std::move(drawn));
    }
    frame_->backdrop = backdrop_;
    frame_->background = backdrop_->background;
}

void Canvas::nextLayer() {
    batchShapes();
    std::vector<Vertex>& vertices = frame_->vertices;
    for (Batch& batch : layerBatches_) {
        batch.first += vertices.size();
        frame_->batches.push_back(std::move(batch));
    }
    vertices.insert(vertices.end(), layerSprites_.begin(), layerSprites_.end());
    batchStart_ = vertices.size();
    layerSprites_.clear();
    layerBatches_.clear();
}

void Canvas::end() {
    nextLayer();
    frame_->texture = atlas_.snapshot();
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

template <typename Make>
void Canvas::sprite(SpriteKey key, const Rect& area, Color tint, const Make& make) {
    key.side = static_cast<int>(std::max(1.F, std::round(area.width * scale_)));
    const auto [entry, isNew] = sprites_.try_emplace(key);
    if (isNew) entry->second = atlas_.add(make(key.side));
    const Rect pixels = toPixels(area);
    blit(entry->second, {pixels.x, pixels.y}, tint);
}

void Canvas::tile(int number, const Rect& area, Color tint) {
    sprite({.tile = number}, area, tint,
           [&](int side) { return pictureOfTile(theme_.atlas, number, side); });
}

void Canvas::picture(const Image& image, const Rect& area, Color tint) {
    const Rect whole{0, 0, static_cast<float>(image.width), static_cast<float>(image.height)};
    sprite({.image = &image}, area, tint, [&](int side) { return resampled(image, whole, side); });
}

void Canvas::stamp(std::uint64_t key, const Rect& area, Color tint,
                   const std::function<Image(int width, int height)>& make) {
    const auto height = static_cast<int>(std::max(1.F, std::round(area.height * scale_)));
    sprite({.height = height, .stamp = key}, area, tint,
           [&](int width) { return make(width, height); });
}

void Canvas::blit(const Sprite& shown, Vec at, Color tint) {
    const Rect& texels = shown.texels;
    const Color color = faded(tint, state_.opacity);
    if (texels.width == 0 || color.a == 0) return;
    const auto kind = state_.axis == Vec{1, 0} ? Batch::Kind::Textured : Batch::Kind::Smoothed;
    if (layerBatches_.empty() || layerBatches_.back().kind != kind ||
        layerBatches_.back().ownTexture != shown.ownTexture)
        layerBatches_.push_back({kind, layerSprites_.size(), 0, shown.ownTexture});
    layerBatches_.back().count += 6;
    const float width = texels.width;
    const float height = texels.height;
    for (const Vec corner :
         {Vec{0, 0}, {width, 0}, {0, height}, {width, 0}, {width, height}, {0, height}})
        layerSprites_.push_back(
            {transformed(at + corner), color, Vec{texels.x, texels.y} + corner, state_.blend});
}

const Hotspot* Canvas::hotspotAt(Vec point) const {
    const auto found =
        std::find_if(hotspots_.rbegin(), hotspots_.rend(),
                     [&](const Hotspot& hotspot) { return hotspot.area.contains(point); });
    return found == hotspots_.rend() ? nullptr : &*found;
}

} // namespace kickwell::app
