#pragma once

#include "app/render/city_pen.hpp"
#include "app/render/easing.hpp"

namespace kickwell::app {

/// What the city answers to. The defaults are for a menu.
struct CityMood {
    std::optional<int> stage; ///< From 0. Without one, the sky is the theme's resting one.
    std::int64_t lines = 20;
    std::optional<std::int64_t> feats; ///< A wave goes out each time that this grows by one.
    float danger = 0;                  ///< From 0 to 1.
    float textReach = 540;             ///< How far from the middle text may stand.
};

[[nodiscard]] const Sky& skyFor(const SceneryStyle& style, const CityMood& mood);

/// The city behind every scene, which good play lights. It also tints the canvas's panels.
class Backdrop {
public:
    void draw(Canvas& canvas, const CityMood& mood);

private:
    [[nodiscard]] Sky followSky(Canvas& canvas, const CityMood& mood);
    void followFeats(Time now, std::optional<std::int64_t> feats);
    void drawCity(CityPen pen);

    std::shared_ptr<const SceneryStyle> style_;
    const Sky* nextSky_ = nullptr; ///< One of `style_`'s.
    Sky earlierSky_;
    Time skyChangedAt_;
    Glide<float> lit_;
    Glide<float> danger_;
    Glide<float> calm_;
    std::optional<std::int64_t> feats_;
    std::optional<Time> waveAt_;
    std::optional<CityPen> drawn_;
    Time drawnAt_;
    int framesUntilStep_ = 0;
};

} // namespace kickwell::app
