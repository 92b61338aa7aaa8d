#include "app/render/scenery_style.hpp"

#include <cmath>

namespace kickwell::app {
namespace {

constexpr int largestCityPixel = 16;

/// For a theme that has only "backdrop" colours.
Sky skyTintedBy(Color tint, const ThemeColors& colors) {
    const float presence = static_cast<float>(tint.a) / 255;
    return {.top = laidOver(tint, colors.background, 0.03F),
            .horizon = laidOver(tint, colors.background, 0.2F),
            .city = faded(laidOver(tint, colors.background, 0.06F), presence),
            .tint = faded(tint, 0.05F),
            .stars = 0.4F * presence,
            .fog = 0.4F * presence};
}

void readSkyAmount(const json::Field& field, float& amount) {
    if (const auto percent = field.integer(0, 100)) amount = static_cast<float>(*percent) / 100;
}

void readOrb(const json::Field& field, Orb& orb) {
    const std::vector<json::Field> place = field.items(2, 2);
    if (place.size() != 2) return;
    readSkyAmount(place[0], orb.place.x);
    readSkyAmount(place[1], orb.place.y);
    orb.shown = 1;
}

Sky readSky(json::Object& keys, const ThemeColors& colors) {
    Sky sky{.top = colors.background};
    readThemeColor(keys["top"], sky.top);
    sky.horizon = sky.top = laidOver(sky.top, colors.background);
    readThemeColor(keys["horizon"], sky.horizon);
    sky.horizon = laidOver(sky.horizon, colors.background);
    sky.city = laidOver(colors.line, colors.background, 0.3F);
    readThemeColor(keys["city"], sky.city);
    sky.tint = faded(sky.horizon, 0.14F);
    readThemeColor(keys["tint"], sky.tint);
    readSkyAmount(keys["stars"], sky.stars);
    readSkyAmount(keys["clouds"], sky.clouds);
    readSkyAmount(keys["fog"], sky.fog);
    readSkyAmount(keys["rain"], sky.rain);
    readSkyAmount(keys["snow"], sky.snow);
    readSkyAmount(keys["aurora"], sky.aurora);
    readOrb(keys["sun"], sky.sun);
    readOrb(keys["moon"], sky.moon);
    return sky;
}

void readSkies(json::Object& keys, const ThemeColors& colors, SceneryStyle& style) {
    std::vector<Sky> skies;
    for (const json::Field& item : keys["skies"].items(1, maxListLength))
        item.object([&](json::Object& sky) { skies.push_back(readSky(sky, colors)); });
    if (!skies.empty()) style.skies = std::move(skies);
    const int resting = keys["resting"].integer(1, static_cast<int>(maxListLength)).value_or(1);
    style.resting = static_cast<std::size_t>(resting - 1) % style.skies.size();
}

Orb mixedOrb(const Orb& from, const Orb& to, float amount) {
    // One that is hidden has no place to come from, or to go to.
    const Vec start = from.shown > 0 ? from.place : to.place;
    const Vec end = to.shown > 0 ? to.place : from.place;
    return {start + (end - start) * amount, std::lerp(from.shown, to.shown, amount)};
}

} // namespace

Sky mixed(const Sky& from, const Sky& to, float amount) {
    Sky sky;
    for (const auto color : {&Sky::top, &Sky::horizon, &Sky::city, &Sky::tint})
        sky.*color = mixed(from.*color, to.*color, amount);
    for (const auto part :
         {&Sky::stars, &Sky::clouds, &Sky::fog, &Sky::rain, &Sky::snow, &Sky::aurora})
        sky.*part = std::lerp(from.*part, to.*part, amount);
    sky.sun = mixedOrb(from.sun, to.sun, amount);
    sky.moon = mixedOrb(from.moon, to.moon, amount);
    return sky;
}

SceneryStyle readSceneryStyle(const json::Field& field, const Theme& theme) {
    const ThemeColors& colors = theme.colors;
    SceneryStyle style{.windows = {colors.accent},
                       .aurora = {colors.good},
                       .sun = colors.accent,
                       .moon = colors.text,
                       .weather = colors.text};
    for (const Color tint : theme.backdrop) style.skies.push_back(skyTintedBy(tint, colors));
    if (style.skies.empty()) style.skies.emplace_back(); // The theme has an error.
    field.object([&](json::Object& keys) {
        readSkies(keys, colors, style);
        if (keys["windows"]) style.windows = readThemeColors(keys["windows"]);
        if (keys["aurora"]) style.aurora = readThemeColors(keys["aurora"]);
        readThemeColor(keys["sun"], style.sun);
        readThemeColor(keys["moon"], style.moon);
        readThemeColor(keys["weather"], style.weather);
        if (keys["outline"]) readThemeColor(keys["outline"], style.outline.emplace());
        if (keys["ruling"]) readThemeColor(keys["ruling"], style.ruling.emplace());
        keys["pixel"].read(style.pixel, 0, largestCityPixel);
    });
    return style;
}

} // namespace kickwell::app
