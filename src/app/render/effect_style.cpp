#include "app/render/effect_style.hpp"

#include <algorithm>

namespace kickwell::app {
namespace {

/// A theme that says nothing of effects gets them in its own colours.
EffectStyle usualEffectsOf(const Theme& theme) {
    const ThemeColors& colors = theme.colors;
    const bool isDark = isDarkColor(colors.background);
    EffectStyle style{.manner = isDark ? Manner::Light : Manner::Ink,
                      .wipe = colors.text,
                      .kick = colors.accent,
                      .perfectClear = colors.accent,
                      .levelUp = colors.good,
                      .stone = colors.garbage,
                      .chain = {colors.good}};
    if (isDark && !theme.pieceColor)
        style.chain = {colors.good, colorOf(0x4cc3ff), colorOf(0x9d8cff), colorOf(0xf07be0)};
    return style;
}

void readEffectColors(json::Object& keys, EffectStyle& style) {
    readThemeColor(keys["wipe"], style.wipe);
    if (const json::Field color = keys["quad"]) readThemeColor(color, style.quad.emplace());
    if (const json::Field color = keys["spin"]) readThemeColor(color, style.spin.emplace());
    readThemeColor(keys["kick"], style.kick);
    readThemeColor(keys["perfect_clear"], style.perfectClear);
    readThemeColor(keys["level_up"], style.levelUp);
    readThemeColor(keys["stone"], style.stone);
    if (const json::Field colors = keys["chain"]) style.chain = readThemeColors(colors);
}

} // namespace

Color EffectStyle::chainColor(int length) const {
    return chain[std::clamp<std::ptrdiff_t>(length, 0, std::ssize(chain) - 1)];
}

EffectStyle readEffectStyle(const json::Field& field, const Theme& theme) {
    EffectStyle style = usualEffectsOf(theme);
    field.object([&](json::Object& keys) {
        keys["manner"].read(
            style.manner,
            {{"light", Manner::Light}, {"ink", Manner::Ink}, {"pixel", Manner::Pixel}});
        keys["spring"].read(style.spring, 0, 12);
        keys["twist"].read(style.twist, 0, 4);
        keys["particles"].read(style.particles, 0, 2);
        keys["fireworks"].read(style.fireworks, 0, 16);
        readEffectColors(keys, style);
    });
    return style;
}

} // namespace kickwell::app
