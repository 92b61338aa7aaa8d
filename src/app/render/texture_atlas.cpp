#include "app/render/texture_atlas.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace kickwell::app {
namespace {

constexpr int firstAtlasWidth = 500;
constexpr int firstAtlasHeight = 250;
constexpr int maxAtlasSide = 4000;
constexpr int largestSharedArea = 56 * 56;
constexpr std::size_t maxLargeBytes = std::size_t{96} << 20U;

Rect placeOf(const Patch& patch) {
    return {static_cast<float>(patch.x), static_cast<float>(patch.y),
            static_cast<float>(patch.image.width), static_cast<float>(patch.image.height)};
}

std::size_t byteOf(const Image& image, int x, int y) {
    return (static_cast<std::size_t>(y) * image.width + x) * 4;
}

/// How much of the pixel that starts at `pixel` lies between `from` and `to`.
float overlap(int pixel, float from, float to) {
    const auto start = static_cast<float>(pixel);
    return std::min(start + 1, to) - std::max(start, from);
}

// Colours are weighted by opacity, or transparent pixels would darken the edges.
std::array<float, 4> averageOf(const Image& source, const Rect& area) {
    std::array<float, 4> sum{};
    const int endX = std::min(source.width, static_cast<int>(std::ceil(area.right())));
    const int endY = std::min(source.height, static_cast<int>(std::ceil(area.bottom())));
    for (auto y = static_cast<int>(area.y); y < endY; ++y) {
        for (auto x = static_cast<int>(area.x); x < endX; ++x) {
            const std::uint8_t* pixel = &source.rgba[byteOf(source, x, y)];
            const float weight = overlap(x, area.x, area.right()) *
                                 overlap(y, area.y, area.bottom()) * static_cast<float>(pixel[3]);
            for (int channel = 0; channel < 3; ++channel)
                sum[channel] += weight * static_cast<float>(pixel[channel]);
            sum[3] += weight;
        }
    }
    if (sum[3] <= 0) return {};
    return {sum[0] / sum[3], sum[1] / sum[3], sum[2] / sum[3], sum[3] / (area.width * area.height)};
}

} // namespace

Sprite TextureAtlas::add(Image picture) {
    if (picture.width * picture.height > largestSharedArea) return addLarge(std::move(picture));
    const int width = picture.width + 2;
    const int height = picture.height + 2;
    Shelf* const shelf = picture.rgba.empty() ? nullptr : makeRoom(width, height);
    if (shelf == nullptr) return {};
    const int left = std::exchange(shelf->used, shelf->used + width) + 1;
    texture_.patches.push_back(
        std::make_shared<const Patch>(Patch{std::move(picture), left, shelf->top + 1}));
    snapshot_.reset();
    return {placeOf(*texture_.patches.back())};
}

Sprite TextureAtlas::addLarge(Image picture) {
    if (largeBytes_ >= maxLargeBytes) return {};
    largeBytes_ += picture.rgba.size();
    const auto patch = std::make_shared<const Patch>(Patch{std::move(picture), 1, 1});
    return {placeOf(*patch), patch};
}

TextureAtlas::Shelf* TextureAtlas::makeRoom(int width, int height) {
    // Only pictures of about one height share a shelf, or a tall one would waste a whole row.
    const auto suits = [&](const Shelf& shelf) {
        return height <= shelf.height && shelf.height <= height * 3 / 2 + 4 &&
               shelf.used + width <= texture_.width;
    };
    const int top = shelves_.empty() ? 0 : shelves_.back().top + shelves_.back().height;
    const int roomyHeight = height + height / 8;
    while (true) {
        if (const auto shelf = std::ranges::find_if(shelves_, suits); shelf != shelves_.end())
            return &*shelf;
        if (width <= texture_.width && top + roomyHeight <= texture_.height)
            return &shelves_.emplace_back(Shelf{.top = top, .height = roomyHeight});
        const bool widens = width > texture_.width || texture_.width < texture_.height;
        int& side = widens ? texture_.width : texture_.height;
        if (side >= maxAtlasSide) return nullptr;
        side *= 2;
    }
}

bool TextureAtlas::isCrowded() const {
    return texture_.height >= maxAtlasSide || largeBytes_ >= maxLargeBytes / 2;
}

void TextureAtlas::clear() {
    texture_ = {firstAtlasWidth, firstAtlasHeight, {}};
    snapshot_.reset();
    shelves_.clear();
    largeBytes_ = 0;
}

const std::shared_ptr<const AtlasSnapshot>& TextureAtlas::snapshot() {
    if (!snapshot_) snapshot_ = std::make_shared<const AtlasSnapshot>(texture_);
    return snapshot_;
}

Image resampled(const Image& source, const Rect& part, int side) {
    Image result{side, side, std::vector<std::uint8_t>(std::size_t{4} * side * side)};
    const Vec step = Vec{part.width, part.height} * (1 / static_cast<float>(side));
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const auto average =
                averageOf(source, {part.x + static_cast<float>(x) * step.x,
                                   part.y + static_cast<float>(y) * step.y, step.x, step.y});
            for (int channel = 0; channel < 4; ++channel)
                result.rgba[byteOf(result, x, y) + channel] =
                    static_cast<std::uint8_t>(std::min(255L, std::lround(average[channel])));
        }
    }
    return result;
}

Image glazed(Image base, Color tint, const Image& glaze) {
    const auto share = [](std::uint8_t byte) { return static_cast<float>(byte) / 255; };
    const auto byte = [](float value) {
        return static_cast<std::uint8_t>(std::lround(value * 255));
    };
    const std::array factors{share(tint.r), share(tint.g), share(tint.b)};
    for (std::size_t at = 0; at < base.rgba.size(); at += 4) {
        const float over = share(glaze.rgba[at + 3]);
        const float under = share(base.rgba[at + 3]) * share(tint.a) * (1 - over);
        base.rgba[at + 3] = byte(over + under);
        if (over + under <= 0) continue;
        for (std::size_t channel = 0; channel < factors.size(); ++channel) {
            const float tinted = share(base.rgba[at + channel]) * factors[channel];
            base.rgba[at + channel] =
                byte((share(glaze.rgba[at + channel]) * over + tinted * under) / (over + under));
        }
    }
    return base;
}

} // namespace kickwell::app
