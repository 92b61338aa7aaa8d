#include "app/screens/results/verdict.hpp"

#include "app/render/easing.hpp"
#include "app/screens/results/ranked_figures.hpp"
#include "app/ui/callouts.hpp"
#include "app/ui/medal.hpp"
#include "app/ui/widgets.hpp"

#include <cmath>
#include <numbers>

namespace kickwell::app {
namespace {

using namespace std::chrono_literals;

constexpr auto countUpTime = 900ms;
constexpr auto beatOfUnveiling = 350ms;
constexpr Seconds stampTime{0.18F};

/// Short strokes that fly from where a medal has struck.
void drawImpact(Canvas& canvas, Vec center, float radius, Time struckAt) {
    constexpr int strokes = 14;
    const float time = canvas.progress(struckAt, Seconds{0.5F});
    if (time <= 0 || time >= 1 || canvas.look().motion() <= 0) return;
    const float reach = radius * (1.05F + 0.55F * easedOut(time) * canvas.look().motion());
    for (int index = 0; index < strokes; ++index) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(index) / strokes;
        const Vec way{std::cos(angle), std::sin(angle)};
        const float length = radius * (index % 2 == 0 ? 0.3F : 0.16F) * (1 - time);
        canvas.line(center + way * reach, center + way * (reach + length), 3,
                    faded(canvas.colors().accent, 1 - time * time));
    }
}

void drawMedalStamp(Canvas& canvas, Rect area, const Verdict& verdict, const Unveiling& unveiling) {
    const ThemeColors& colors = canvas.colors();
    if (!verdict.nextMedal.empty()) {
        const TextStyle style{13, colors.muted, false, Align::Center};
        const float height =
            std::min(52.F, canvas.paragraphHeight(verdict.nextMedal, area.width, style));
        canvas.paragraph(verdict.nextMedal, area.cutBottom(height), style);
    }
    const Vec titleAt = area.cutBottom(28).center();
    const float side = std::min({area.width, area.height - 4, 132.F});
    const Rect place = area.centered({side, side});
    const Time thrownAt = unveiling.medalAt - std::chrono::duration_cast<Time::duration>(stampTime);
    const bool isStill = unveiling.medalAt == unveiling.start;
    const float arrived = isStill ? 1 : canvas.progress(thrownAt, stampTime);
    if (verdict.medal == 0 || arrived < 1)
        drawMedal(canvas, place.center(), side * 0.45F, std::max(1, verdict.medal), false);
    if (verdict.medal == 0) {
        canvas.text("No medal", titleAt, {15, colors.muted, true, Align::Center});
        return;
    }
    const Canvas::Scope scope{canvas};
    canvas.setOpacity(canvas.opacity() * arrived);
    canvas.text(medalName(verdict.medal), titleAt,
                {16, colors.text, true, Align::Center, area.width});
    drawImpact(canvas, place.center(), side / 2, unveiling.medalAt);
    const float away = (1 - arrived * arrived) * canvas.look().motion();
    canvas.transform({.angle = -0.5F * away, .scale = 1 + 1.6F * away, .pivot = place.center()});
    drawMedal(canvas, place.center(), side * 0.45F, verdict.medal);
}

void drawStanding(Canvas& canvas, Rect row, const Verdict& verdict, const Unveiling& unveiling) {
    const ThemeColors& colors = canvas.colors();
    const Canvas::Scope scope{canvas};
    if (unveiling.bestAt > unveiling.start)
        canvas.setOpacity(canvas.opacity() * canvas.progress(unveiling.bestAt, Seconds{0.08F}));
    if (!verdict.isBest) {
        canvas.text(verdict.standing, row.leftMiddle(),
                    {16, colors.good, true, Align::Left, row.width});
        return;
    }
    TextStyle style = calloutStyle(canvas, 19, colors.onAccent);
    style.align = Align::Center;
    const Rect tag = row.cutLeft(canvas.textWidth(verdict.standing, style) + 34).inset(0, 2);
    row.cutLeft(10);
    const float scale = popScale(canvas, unveiling.bestAt, 0.4F);
    row.cutLeft(tag.width * (scale - 1));
    canvas.text(verdict.margin, row.leftMiddle(), {18, colors.good, true, Align::Left, row.width});
    canvas.transform({.scale = scale, .pivot = tag.leftMiddle()});
    drawTag(canvas, tag, colors.accent);
    canvas.text(verdict.standing, tag.center(), style);
}

} // namespace

Unveiling::Unveiling(Time shownAt, const Look& look, bool hasMedal)
    : start(shownAt), countedAt(shownAt), medalAt(shownAt), bestAt(shownAt) {
    if (look.motion() <= 0) return;
    countedAt += countUpTime;
    medalAt = countedAt + (hasMedal ? beatOfUnveiling : 0ms);
    bestAt = medalAt + (hasMedal ? beatOfUnveiling : 0ms);
}

float Unveiling::counted(Time now) const {
    return now >= countedAt ? 1 : easedOut(Seconds{now - start} / Seconds{countedAt - start});
}

void drawVerdict(Canvas& canvas, const Rect& area, const Verdict& verdict,
                 std::string_view finalValue, const Unveiling& unveiling) {
    const ThemeColors& colors = canvas.colors();
    if (canvas.now() < unveiling.bestAt) canvas.requestFrame();
    const float lit = verdict.isBest ? canvas.progress(unveiling.bestAt, Seconds{0.3F}) : 0;
    if (lit > 0 && canvas.isDark())
        canvas.halo(area, canvas.theme().cornerRadius, 26,
                    faded(colors.accent, 0.3F * lit * canvas.look().effects));
    drawPanel(canvas, area, lit > 0 ? std::optional{colors.accent} : std::nullopt);
    Rect inside = area.inset(24, 16);
    if (verdict.hasMedals) {
        drawMedalStamp(canvas, inside.cutRight(std::min(190.F, inside.width * 0.34F)), verdict,
                       unveiling);
        inside.cutRight(12);
    }

    const std::string others = figuresText(std::span{verdict.figures}.subspan(1));
    const TextStyle othersStyle{.size = 16, .color = colors.text, .bold = true, .tabular = true};
    const TextStyle remarksStyle{14, colors.muted};
    const auto heightOf = [&](const std::string& text, const TextStyle& style) {
        return text.empty() ? 0 : canvas.paragraphHeight(text, inside.width, style);
    };
    const float standingHeight = verdict.standing.empty() ? 0 : 42;
    const float rest = 20 + standingHeight + heightOf(others, othersStyle) +
                       heightOf(verdict.remarks, remarksStyle);
    TextStyle style{.size = std::clamp(std::floor((inside.height - rest) / 4) * 4, 36.F, 104.F),
                    .color = mixed(colors.text, colors.accent, lit),
                    .bold = true,
                    .tabular = true};
    shrinkToFit(canvas, finalValue, style, inside.width);
    inside.cutTop(std::max(0.F, inside.height - rest - style.size) / 2);

    const Stat& main = verdict.figures.front();
    drawCaption(canvas, main.label, inside.cutTop(20).leftMiddle(), Align::Left, inside.width);
    const Vec at = inside.cutTop(style.size).leftMiddle() - Vec{style.size * 0.03F, 0};
    if (canvas.now() >= unveiling.countedAt)
        style.scale = popScale(canvas, unveiling.countedAt, 0.08F);
    canvas.text(main.value, at, style);
    if (!others.empty()) inside.cutTop(canvas.paragraph(others, inside, othersStyle));
    if (standingHeight > 0)
        drawStanding(canvas, inside.cutTop(standingHeight).cutBottom(34), verdict, unveiling);
    inside.height += 8;
    canvas.paragraph(verdict.remarks, inside, remarksStyle);
}

} // namespace kickwell::app
