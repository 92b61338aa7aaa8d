#pragma once

#include "app/platform/frame.hpp"

#include <algorithm>
#include <cstdint>

namespace kickwell::app {

[[nodiscard]] constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
[[nodiscard]] constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
[[nodiscard]] constexpr Vec operator*(Vec a, float factor) { return {a.x * factor, a.y * factor}; }

/// Layout is done by cutting strips off a rectangle: each `cut` returns one and keeps the rest.
struct Rect {
    float x = 0, y = 0, width = 0, height = 0;

    [[nodiscard]] constexpr float right() const { return x + width; }
    [[nodiscard]] constexpr float bottom() const { return y + height; }
    [[nodiscard]] constexpr Vec center() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr Vec leftMiddle() const { return {x, center().y}; }
    [[nodiscard]] constexpr Vec rightMiddle() const { return {right(), center().y}; }
    [[nodiscard]] constexpr bool contains(Vec point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    [[nodiscard]] constexpr Rect movedBy(Vec by) const {
        return {x + by.x, y + by.y, width, height};
    }
    [[nodiscard]] constexpr Rect inset(float sides, float ends) const {
        return {x + sides, y + ends, width - 2 * sides, height - 2 * ends};
    }
    [[nodiscard]] constexpr Rect inset(float margin) const { return inset(margin, margin); }

    /// A rectangle in the middle of this one, of this size or as much of it as fits.
    [[nodiscard]] constexpr Rect centered(Vec size) const {
        return inset(std::max(0.F, width - size.x) / 2, std::max(0.F, height - size.y) / 2);
    }

    constexpr Rect cutTop(float size) {
        y += size;
        height -= size;
        return {x, y - size, width, size};
    }
    constexpr Rect cutBottom(float size) {
        height -= size;
        return {x, bottom(), width, size};
    }
    constexpr Rect cutLeft(float size) {
        x += size;
        width -= size;
        return {x - size, y, size, height};
    }
    constexpr Rect cutRight(float size) {
        width -= size;
        return {right(), y, size, height};
    }
};

inline constexpr Color white{255, 255, 255};

[[nodiscard]] constexpr Color colorOf(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
            static_cast<std::uint8_t>(rgb)};
}

[[nodiscard]] constexpr Color faded(Color color, float opacity) {
    color.a =
        static_cast<std::uint8_t>(static_cast<float>(color.a) * std::clamp(opacity, 0.F, 1.F));
    return color;
}

[[nodiscard]] constexpr Color opaque(Color color) { return {color.r, color.g, color.b}; }

/// Whether light would show on it.
[[nodiscard]] constexpr bool isDarkColor(Color color) {
    return 2 * color.r + 5 * color.g + color.b < 8 * 110;
}

/// Each colour counts by its opacity, so a transparent one adds none of its hue.
[[nodiscard]] constexpr Color mixed(Color from, Color to, float amount) {
    const auto between = [](float a, float b, float share) { return a + (b - a) * share; };
    amount = std::clamp(amount, 0.F, 1.F);
    const float alpha = between(from.a, to.a, amount);
    const float share = from.a == to.a || alpha <= 0
                            ? amount
                            : std::min(1.F, amount * static_cast<float>(to.a) / alpha);
    const auto channel = [&](float a, float b) {
        return static_cast<std::uint8_t>(between(a, b, share));
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
            static_cast<std::uint8_t>(alpha)};
}

/// What is seen where `top` covers the opaque colour `bottom`, to the extent of `strength`.
[[nodiscard]] constexpr Color laidOver(Color top, Color bottom, float strength = 1) {
    return mixed(bottom, opaque(top), strength * (static_cast<float>(top.a) / 255));
}

/// Starts quickly and settles gently, from 0 to 1.
[[nodiscard]] constexpr float easedOut(float time) {
    const float left = 1 - std::clamp(time, 0.F, 1.F);
    return 1 - left * left * left;
}

} // namespace kickwell::app
