#include "app/render/backdrop.hpp"

#include <algorithm>
#include <utility>

namespace kickwell::app {
namespace {

constexpr Seconds skyChange{2.4F};
constexpr Seconds waveCrossing{1.1F};
/// Also keeps waves well under three a second.
constexpr Seconds leastBetweenWaves{0.7F};
// The city is half of a frame's cost, so it moves in steps and is kept between them.
constexpr double driftStepsASecond = 8;
constexpr Seconds leastBetweenSteps{0.06F};
/// Or on a slow machine every frame would be a step.
constexpr int leastFramesBetweenSteps = 4;

/// Early lines light the most.
float litShareAfter(std::int64_t lines) {
    return 0.8F - 0.52F * std::exp(-static_cast<float>(std::max<std::int64_t>(0, lines)) / 60);
}

} // namespace

const Sky& skyFor(const SceneryStyle& style, const CityMood& mood) {
    if (!mood.stage) return style.skies[style.resting];
    return style.skies[static_cast<std::size_t>(*mood.stage) % style.skies.size()];
}

Sky Backdrop::followSky(Canvas& canvas, const CityMood& mood) {
    const Sky& wanted = skyFor(*canvas.theme().scenery, mood);
    if (style_ != canvas.theme().scenery) {
        // The text of one theme may be lost in the sky of another, so there is no fade.
        style_ = canvas.theme().scenery;
        nextSky_ = &wanted;
        earlierSky_ = wanted;
    }
    const float done = canvas.progress(skyChangedAt_, skyChange);
    const Sky shown = mixed(earlierSky_, *nextSky_, done * done * (3 - 2 * done));
    if (nextSky_ != &wanted) {
        nextSky_ = &wanted;
        earlierSky_ = shown;
        skyChangedAt_ = canvas.now();
        canvas.requestFrame();
    }
    return shown;
}

void Backdrop::followFeats(Time now, std::optional<std::int64_t> feats) {
    const std::optional<std::int64_t> before = std::exchange(feats_, feats);
    if (!before || !feats || *feats <= *before) return;
    if (!waveAt_ || now - *waveAt_ >= leastBetweenWaves) waveAt_ = now;
}

void Backdrop::drawCity(CityPen pen) {
    Canvas& canvas = *pen.canvas;
    pen.time = std::floor(pen.time * driftStepsASecond) / driftStepsASecond;
    framesUntilStep_ = std::max(0, framesUntilStep_ - 1);
    const bool isDue =
        !drawn_ || (framesUntilStep_ == 0 && canvas.now() - drawnAt_ >= leastBetweenSteps);
    canvas.backdrop(isDue && pen != drawn_, [&] {
        drawSky(pen);
        if (pen.sky.city.a > 0) drawSkyline(pen);
        drawn_ = pen;
        drawnAt_ = canvas.now();
        framesUntilStep_ = leastFramesBetweenSteps;
    });
    if (pen != drawn_) canvas.requestFrame();
}

void Backdrop::draw(Canvas& canvas, const CityMood& mood) {
    const Look& look = canvas.look();
    CityPen pen{.canvas = &canvas,
                .style = canvas.theme().scenery.get(),
                .sky = followSky(canvas, mood),
                .time = canvas.ambientTime(),
                .calm = calm_.follow(canvas, mood.textReach),
                .lit = lit_.follow(canvas, litShareAfter(mood.lines)),
                .danger = danger_.follow(canvas, mood.danger * look.effects),
                .flash = look.flash()};
    followFeats(canvas.now(), mood.feats);
    if (const float strength = std::min(look.motion(), look.flash()); waveAt_ && strength > 0) {
        const float done = canvas.progress(*waveAt_, waveCrossing);
        pen.wave = std::lerp(120.F, canvas.bounds().width / 2 + 260, done);
        pen.waveStrength = done < 1 ? strength : 0;
    }
    const Color alarm = mixed(canvas.colors().danger, pen.sky.top, 0.72F);
    pen.sky.horizon = laidOver(alarm, pen.sky.horizon, pen.sky.city.a > 0 ? pen.danger * 0.75F : 0);

    canvas.setTint(pen.sky.tint);
    drawCity(pen);
    drawWeather(pen);
    canvas.nextLayer();
}

} // namespace kickwell::app
