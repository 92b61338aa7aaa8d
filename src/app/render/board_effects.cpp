#include "app/render/board_effects.hpp"

#include "app/render/words.hpp"
#include "engine/editor.hpp"

#include <fmt/core.h>

#include <cmath>

namespace kickwell::app {
namespace {

constexpr Seconds calloutTime{2.4F};

/// Full for most of an animation, and then fading to nothing.
float lingering(float progress) { return std::min(1.F, (1 - progress) * 4); }

} // namespace

void BoardEffects::notice(const Event& event, const Engine& engine, Time now, Tally tally) {
    const Ruleset& rules = engine.rules();
    const LockResult& lock = event.lock;
    if (event.kind != EventKind::Locked) return;
    if (lock.lines == 0 && lock.spin == Spin::None) return;

    callout_ = {
        now, spinName(rules.typeOf(event.piece).name, lock.spin), clearName(lock.lines), {}};
    const bool paysCombos =
        rules.scoring.combo > 0 || !rules.scoring.comboFactorGrowth.steps.empty() ||
        !rules.attack.combo.steps.empty() || rules.attack.comboFactorThousandths > 0;
    if (lock.backToBack) callout_.bonuses.emplace_back("Back-to-back");
    if (lock.combo > 0 && paysCombos)
        callout_.bonuses.push_back(fmt::format("Combo {count}", fmt::arg("count", lock.combo)));
    if (tally == Tally::Attack && lock.attack > 0)
        callout_.bonuses.push_back(
            fmt::format("Attack {rows}", fmt::arg("rows", groupedDigits(lock.attack))));
    if (tally == Tally::Points && lock.points > 0)
        callout_.bonuses.push_back(
            fmt::format("+{points}", fmt::arg("points", groupedDigits(lock.points))));
}

void BoardEffects::drawCallout(Canvas& canvas, const Rect& area) const {
    const float opacity = lingering(canvas.progress(callout_.start, calloutTime));
    if (opacity <= 0) return;
    const ThemeColors& colors = canvas.colors();
    const float size = std::min(1.F, area.width / 120);
    Rect rest = area.movedBy({-14 * (1 - canvas.motion(callout_.start, Seconds{0.25F})), 0});
    const auto write = [&](const std::string& text, float height, Color color) {
        if (text.empty()) return;
        canvas.text(text, rest.cutTop(height * size * 1.3F).rightMiddle(),
                    {height * size, faded(color, opacity), true, Align::Right, area.width + 12});
    };
    write(callout_.spin, 19, colors.accent);
    write(callout_.clear, 28, colors.text);
    for (const std::string& bonus : callout_.bonuses) write(bonus, 16, colors.good);
}

} // namespace kickwell::app
