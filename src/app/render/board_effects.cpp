#include "app/render/board_effects.hpp"

#include "app/render/words.hpp"
#include "engine/editor.hpp"

#include <fmt/core.h>

#include <cmath>

namespace kickwell::app {
namespace {

constexpr Seconds trailTime{0.2F};
constexpr Seconds flashTime{0.16F};
constexpr Seconds burstTime{0.5F};
constexpr Seconds popUpTime{0.9F};
constexpr Seconds perfectClearTime{1.6F};
constexpr Seconds calloutTime{2.4F};

template <typename Animation>
void dropFinished(std::vector<Animation>& animations, Time now, Seconds duration) {
    std::erase_if(animations,
                  [&](const Animation& animation) { return now - animation.start >= duration; });
}

/// Full for most of an animation, and then fading to nothing.
float lingering(float progress) { return std::min(1.F, (1 - progress) * 4); }

float unitRandom(Random& random) { return static_cast<float>(random.below(1000)) / 1000; }

} // namespace

void BoardEffects::notice(const Event& event, const Engine& engine, Time now, Tally tally) {
    const Ruleset& rules = engine.rules();
    if (event.kind == EventKind::Locked) noticeLock(event, rules, now, tally);
    if (event.kind == EventKind::Spawned) tint_ = stateOf(engine).active.dealt.block.tint;
    if (event.kind != EventKind::Dropped || event.amount == 0) return;

    droppedAt_ = now;
    dropFinished(trails_, now, trailTime);
    std::bitset<limits::maxShapeSize> columns;
    for (const Point cell : rules.shapeOf(event.piece).cells) {
        if (!columns[cell.x])
            trails_.push_back({now, event.piece.at + cell, event.amount, {event.piece.id, tint_}});
        columns.set(cell.x);
    }
}

void BoardEffects::noticeLock(const Event& event, const Ruleset& rules, Time now, Tally tally) {
    const LockResult& lock = event.lock;
    dropFinished(flashes_, now, flashTime);
    dropFinished(bursts_, now, burstTime);
    dropFinished(popUps_, now, popUpTime);
    clearedRows_ = lock.clearedRows;
    // After a clear the piece's cells are no longer where it locked.
    if (lock.clearedRows.none())
        for (const Point cell : rules.shapeOf(event.piece).cells)
            flashes_.push_back({now, event.piece.at + cell});
    for (int row = 0; row < rules.board.rows(); ++row)
        if (lock.clearedRows[row])
            bursts_.push_back(
                {now, row, lock.lines >= 4 || lock.spin != Spin::None, sparks_.next()});
    if (tally == Tally::Attack && lock.attack > 0)
        popUps_.push_back(
            {now, event.piece.at.y,
             fmt::format("Attack {rows}", fmt::arg("rows", groupedDigits(lock.attack)))});
    if (tally == Tally::Points && lock.points > 0)
        popUps_.push_back(
            {now, event.piece.at.y,
             fmt::format("+{points}", fmt::arg("points", groupedDigits(lock.points)))});
    if (lock.lines == 0 && lock.spin == Spin::None) return;

    callout_ = {
        now, spinName(rules.typeOf(event.piece).name, lock.spin), clearName(lock.lines), {}};
    const bool paysCombos =
        rules.scoring.combo > 0 || !rules.scoring.comboFactorGrowth.steps.empty() ||
        !rules.attack.combo.steps.empty() || rules.attack.comboFactorThousandths > 0;
    if (lock.backToBack) callout_.bonuses.emplace_back("Back-to-back");
    if (lock.combo > 0 && paysCombos)
        callout_.bonuses.push_back(fmt::format("Combo {count}", fmt::arg("count", lock.combo)));
    if (lock.perfectClear) perfectClearAt_ = now;
}

float BoardEffects::recoil(Canvas& canvas) const {
    return 4 * (1 - canvas.motion(droppedAt_, Seconds{0.22F}));
}

void BoardEffects::drawUnderBlocks(Canvas& canvas, const BoardLayout& layout,
                                   const Ruleset& rules) {
    if (canvas.look().reducedMotion) return;
    for (const Trail& trail : trails_) {
        const float left = 1 - canvas.progress(trail.start, trailTime);
        const Rect foot = layout.rectOf(trail.bottom);
        const float length =
            std::min(static_cast<float>(trail.rows) * layout.cell, foot.y - layout.well.y) * left;
        if (length <= 0 || trail.bottom.x >= layout.columns) continue;
        const Color color = colorOf(canvas, rules, trail.block);
        canvas.gradient({foot.x, foot.y - length, foot.width, length}, faded(color, 0),
                        faded(color, 0.4F * left));
    }
}

void BoardEffects::drawBurst(Canvas& canvas, const BoardLayout& layout, const Burst& burst) {
    const float time = canvas.progress(burst.start, burstTime);
    if (time >= 1 || burst.row >= layout.rowsShown) return;
    const Look& look = canvas.look();
    const Color color = burst.special ? canvas.colors().accent : canvas.colors().text;
    const Rect row{layout.well.x, layout.rectOf({0, burst.row}).y, layout.well.width, layout.cell};
    const float closing = easedOut(time * 1.6F);
    canvas.fill(look.reducedMotion ? row : row.inset(0, layout.cell * closing / 2),
                faded(color, (look.noFlashes ? 0.15F : 0.85F) * (1 - closing)));
    if (look.reducedMotion) return;

    Random random{burst.seed};
    for (int column = 0; column < layout.columns; ++column) {
        const Vec start = layout.rectOf({column, burst.row}).center();
        const Vec speed{(start.x - row.center().x) / row.width * 5 + unitRandom(random) * 2 - 1,
                        -1 - unitRandom(random) * 3};
        const Vec at = start + (speed * time + Vec{0, 4 * time * time}) * layout.cell;
        const float side = layout.cell * (0.14F + 0.2F * unitRandom(random)) * (1 - time);
        canvas.fill({at.x - side / 2, at.y - side / 2, side, side}, faded(color, 1 - time * time));
    }
}

void BoardEffects::drawPerfectClear(Canvas& canvas, const BoardLayout& layout) const {
    const float opacity = lingering(canvas.progress(perfectClearAt_, perfectClearTime));
    if (opacity <= 0) return;
    const float size = std::clamp(layout.well.width / 5.5F, 14.F, 52.F);
    const float apart = size * (0.55F + 0.5F * (1 - canvas.motion(perfectClearAt_, Seconds{0.3F})));
    const TextStyle style{size, faded(canvas.colors().accent, opacity), true, Align::Center};
    canvas.text("Perfect", layout.well.center() - Vec{0, apart}, style);
    canvas.text("clear", layout.well.center() + Vec{0, apart}, style);
}

void BoardEffects::drawOverBlocks(Canvas& canvas, const BoardLayout& layout) {
    const ThemeColors& colors = canvas.colors();
    for (const Flash& flash : flashes_)
        if (!canvas.look().noFlashes && flash.cell.y < layout.rowsShown)
            canvas.fill(layout.rectOf(flash.cell),
                        faded(white, 0.55F * (1 - canvas.progress(flash.start, flashTime))));
    for (const Burst& burst : bursts_) drawBurst(canvas, layout, burst);
    drawPerfectClear(canvas, layout);
    for (const PopUp& popUp : popUps_) {
        const float opacity = lingering(canvas.progress(popUp.start, popUpTime));
        const float y = std::max(layout.well.y + 50, layout.rectOf({0, popUp.row}).y);
        const Vec at{layout.well.center().x, y - 30 * canvas.motion(popUp.start, popUpTime)};
        TextStyle style{.size = std::clamp(layout.well.width / 5, 12.F, 22.F),
                        .color = faded(colors.text, opacity),
                        .bold = true,
                        .align = Align::Center};
        const float width = canvas.textWidth(popUp.text, style) + 20;
        canvas.roundedFill({at.x - width / 2, at.y - 16, width, 32}, canvas.theme().cornerRadius,
                           faded(colors.well, 0.7F * opacity));
        canvas.text(popUp.text, at, style);
    }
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
