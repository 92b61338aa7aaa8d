#include "app/render/sheet.hpp"

#include <array>
#include <cmath>

namespace kickwell::app {
namespace {

constexpr int firstSheetWidth = 512;
constexpr int firstSheetHeight = 256;
constexpr int maxSheetSide = 4096;

std::size_t byteOf(const Image& image, int x, int y) {
    return (static_cast<std::size_t>(y) * image.width + x) * 4;
}

Image blankImage(int width, int height) {
    return {width, height, std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height * 4)};
}

void paste(Image& target, const Image& picture, int x, int y) {
    for (int row = 0; row < picture.height; ++row)
        std::copy_n(picture.rgba.data() + byteOf(picture, 0, row), picture.width * 4,
                    target.rgba.data() + byteOf(target, x, y + row));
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

Rect Sheet::add(const Image& picture) {
    if (!makeRoom(picture.width, picture.height)) return {};
    paste(pixels_, picture, shelfUsed_, shelfTop_);
    const Rect place{static_cast<float>(shelfUsed_), static_cast<float>(shelfTop_),
                     static_cast<float>(picture.width), static_cast<float>(picture.height)};
    shelfUsed_ += picture.width;
    shelfHeight_ = std::max(shelfHeight_, picture.height);
    snapshot_.reset();
    return place;
}

bool Sheet::makeRoom(int width, int height) {
    if (shelfUsed_ + width > pixels_.width) {
        shelfTop_ += shelfHeight_;
        shelfHeight_ = shelfUsed_ = 0;
    }
    while (width > pixels_.width || shelfTop_ + height > pixels_.height) {
        const bool widens = width > pixels_.width || pixels_.width < pixels_.height;
        if ((widens ? pixels_.width : pixels_.height) >= maxSheetSide) return false;
        Image larger =
            blankImage(pixels_.width * (widens ? 2 : 1), pixels_.height * (widens ? 1 : 2));
        paste(larger, pixels_, 0, 0);
        pixels_ = std::move(larger);
    }
    return true;
}

bool Sheet::isCrowded() const { return pixels_.height >= maxSheetSide; }

void Sheet::clear() {
    pixels_ = blankImage(firstSheetWidth, firstSheetHeight);
    snapshot_.reset();
    shelfTop_ = shelfHeight_ = shelfUsed_ = 0;
}

const std::shared_ptr<const Image>& Sheet::snapshot() {
    if (!snapshot_) snapshot_ = std::make_shared<const Image>(pixels_);
    return snapshot_;
}

Image resampled(const Image& source, const Rect& part, int side) {
    Image result = blankImage(side, side);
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

} // namespace kickwell::app
