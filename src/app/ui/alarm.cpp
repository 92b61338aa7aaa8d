#include "app/ui/alarm.hpp"

#include "app/render/effect_style.hpp"
#include "app/ui/well_view.hpp"

#include <algorithm>
#include <cmath>

namespace kickwell::app {
namespace {

constexpr float alarmingDanger = 0.45F;
/// It is lower, or a stack that hovered at the limit would raise the alarm with every piece.
constexpr float calmingDanger = 0.1F;
constexpr Seconds slowestBeat{1.25F};
constexpr Seconds fastestBeat{0.7F};
constexpr Seconds beatSwellTime{0.6F};
constexpr float alarmBarPitch = 24;
constexpr float alarmBarHeight = 16;
constexpr float longestAlarmBar = 110;

/// Rises quickly from 0 to 1 and sinks back, while `time` goes from 0 to 1.
float swellOfBeat(float time) {
    constexpr float rise = 0.15F;
    return time < rise ? std::max(0.F, time / rise) : 1 - easedOut((time - rise) / (1 - rise));
}

/// From `root` to the right, or for a negative `length` to the left, in the theme's manner.
void drawAlarmBar(Canvas& canvas, Vec root, float length, Color color) {
    constexpr Vec half{0, alarmBarHeight / 2};
    const Vec tip = root + Vec{length, 0};
    switch (canvas.theme().effects->manner) {
    case Manner::Light:
        canvas.quad({root - half, root + half, tip + half, tip - half},
                    {color, color, faded(color, 0.12F), faded(color, 0.12F)});
        break;
    case Manner::Ink: canvas.polygon(std::array{root - half, root + half, tip}, color); break;
    case Manner::Pixel:
        const float width = std::ceil(std::abs(length) * 0.6F / half.y) * half.y;
        canvas.fill({length < 0 ? root.x - width : root.x, root.y - half.y, width, alarmBarHeight},
                    color);
        break;
    }
}

} // namespace

Heartbeat::Beat Heartbeat::follow(const Lane& lane) {
    const float danger = lane.outcome() == Outcome::Unfinished ? dangerOf(lane.engine()) : 0;
    if (danger < (beatAt_ ? calmingDanger : alarmingDanger) || lane.clock() == 0) {
        beatAt_.reset();
        return Beat::None;
    }
    const Beat beat = beatAt_ ? Beat::Next : Beat::First;
    if (beatAt_ && lane.clock() >= *beatAt_ &&
        timeOf(lane.engine().rules(), lane.clock() - *beatAt_) <
            slowestBeat + (fastestBeat - slowestBeat) * danger)
        return Beat::None;
    beatAt_ = lane.clock();
    return beat;
}

void EdgeAlarm::notice(const Lane& lane, Time now) {
    // A game that runs fast must not make the bars flicker.
    if (heart_.follow(lane) != Heartbeat::Beat::None && now - beatAt_ >= beatSwellTime)
        beatAt_ = now;
}

void EdgeAlarm::draw(Canvas& canvas, const Rect& area, float danger, Sides sides) {
    const Look& look = canvas.look();
    if (look.effects <= 0) return;
    const float level =
        level_.follow(canvas, heart_.isBeating() && danger > 0 ? mixed(0.5F, 1, danger) : 0);
    if (level <= 0) return;
    const bool beats = look.motion() > 0 && look.flash() > 0;
    const float time = beats ? canvas.progress(beatAt_, beatSwellTime) : 1;
    const Rect window = canvas.bounds();
    const float reach = std::min(longestAlarmBar, window.width * 0.08F) * std::sqrt(look.effects) *
                        (beats ? level : 1);
    const Color color = faded(canvas.colors().danger, beats ? 1 : level);
    const int bars = static_cast<int>(area.height / alarmBarPitch);
    for (int bar = 0; bar < bars; ++bar) {
        const float down = (static_cast<float>(bar) + 0.5F) / static_cast<float>(bars);
        const float out = std::abs(2 * down - 1);
        // A beat spreads from the middle to both ends.
        const float swell = swellOfBeat(time * 1.3F - 0.3F * out);
        const float length = reach * (1 - 0.85F * out * out) * mixed(0.5F, 1, swell);
        const float y = area.y + area.height * down;
        if (sides != Sides::Right) drawAlarmBar(canvas, {window.x, y}, length, color);
        if (sides != Sides::Left) drawAlarmBar(canvas, {window.right(), y}, -length, color);
    }
}

} // namespace kickwell::app
