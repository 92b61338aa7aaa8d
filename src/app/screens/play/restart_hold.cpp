#include "app/screens/play/restart_hold.hpp"

#include "app/ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kickwell::app {
namespace {

constexpr Seconds restartHoldTime{0.8F};
constexpr Seconds restartAdviceLingers{1.5F};

} // namespace

void RestartHold::press(Time now, std::string key) {
    key_ = std::move(key);
    if (!pressedAt_) pressedAt_ = now;
}

void RestartHold::release(Time now) {
    if (std::exchange(pressedAt_, std::nullopt)) releasedAt_ = now;
}

bool RestartHold::isComplete(Time now) const {
    return pressedAt_ && now - *pressedAt_ >= restartHoldTime;
}

void RestartHold::draw(Canvas& canvas, Time now) const {
    if (!pressedAt_ && (!releasedAt_ || now - *releasedAt_ > restartAdviceLingers)) return;
    const ThemeColors& colors = canvas.colors();
    // In a corner, since the game goes on.
    const Rect box = canvas.bounds().inset(8).cutTop(52).cutLeft(220);
    drawPanel(canvas, box, colors.accent);
    Rect inside = box.inset(14, 8);
    canvas.text(fmt::format("Hold {key} to restart", fmt::arg("key", key_)),
                inside.cutTop(22).center(), {16, colors.text, true, Align::Center, inside.width});
    Rect bar = inside.cutBottom(8);
    canvas.roundedFill(bar, 4, colors.line);
    if (!pressedAt_) return;
    const float share = std::min(1.F, Seconds{now - *pressedAt_} / restartHoldTime);
    canvas.roundedFill(bar.cutLeft(std::max(bar.height, bar.width * share)), 4, colors.accent);
}

} // namespace kickwell::app
