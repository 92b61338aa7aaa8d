#include "app/ui/callouts.hpp"

#include "app/render/easing.hpp"
#include "app/render/effect_style.hpp"
#include "app/render/hud_style.hpp"
#include "app/render/words.hpp"
#include "app/ui/widgets.hpp"
#include "engine/editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace kickwell::app {
namespace {

constexpr Seconds popTime{0.12F};
constexpr Seconds calloutLingers{2.2F};
constexpr Seconds gainLingers{1.3F};
constexpr Seconds shatterTime{0.6F};
constexpr float badgeSlant = 0.2F;
constexpr float badgeSlotHeight = 46;
constexpr float usualBadgeRoom = 150;
constexpr int fullGrownBadge = 8;

/// Full for most of an animation, and then fading to nothing.
float lingeringOpacity(float progress) { return std::min(1.F, (1 - progress) * 4); }

int chainShown(const Engine& engine) { return stateOf(engine).streak.chain; }

int comboShown(const Engine& engine) {
    return paysForCombos(engine.rules()) ? std::max(0, stateOf(engine).streak.clears - 1) : 0;
}

/// By shares of its width and height.
Vec pointOfTag(const Canvas& canvas, const Rect& tag, float across, float down) {
    const float lean = canvas.theme().hud->isSlanted ? tag.height * badgeSlant : 0;
    return {tag.x + (tag.width - lean) * across + lean * (1 - down), tag.y + tag.height * down};
}

struct BadgeFace {
    Rect tag;
    std::string count;
    TextStyle countStyle;
    TextStyle labelStyle;
    float padding = 0;
};

BadgeFace badgeFace(Canvas& canvas, const Rect& slot, std::string_view label, int count) {
    const float fit = std::min({1.F, slot.width / usualBadgeRoom, slot.height / badgeSlotHeight});
    const auto growth = static_cast<float>(std::min(count, fullGrownBadge) - 1);
    const Color ink = canvas.colors().onAccent;
    BadgeFace face{.count = fmt::format("×{count}", fmt::arg("count", count)),
                   .countStyle = calloutStyle(canvas, (19 + growth * 1.6F) * fit, ink),
                   .labelStyle =
                       calloutStyle(canvas, std::max(11.F, (13 + growth * 0.4F) * fit), ink),
                   .padding = 13 * fit};
    const float width = canvas.textWidth(face.count, face.countStyle) +
                        canvas.textWidth(label, face.labelStyle) + face.padding * 2.6F;
    const float height = face.countStyle.size + 10 * fit;
    face.tag = {slot.right() - width, slot.center().y - height / 2, width, height};
    return face;
}

/// The tag in shards, which fly away from the well and fall.
void drawShatter(Canvas& canvas, const Rect& tag, Color color, float time) {
    constexpr int columns = 7;
    const float force = canvas.look().motion();
    for (int index = 0; index < columns * 2; ++index) {
        const auto chance = [index](std::uint32_t which) { return scatter(which, index); };
        const int column = index / 2;
        const float from = static_cast<float>(column) / columns;
        const float to = static_cast<float>(column + 1) / columns;
        const bool isUpper = index % 2 == 0;
        std::array shard{pointOfTag(canvas, tag, to, 0), pointOfTag(canvas, tag, from, 1),
                         isUpper ? pointOfTag(canvas, tag, from, 0)
                                 : pointOfTag(canvas, tag, to, 1)};
        const Vec middle = (shard[0] + shard[1] + shard[2]) * (1.F / 3);
        const Vec speed{-20 - 110 * chance(1) * (1.2F - from), isUpper ? -70 * chance(2) : 10.F};
        const Vec moved = (speed * time + Vec{0, 130 * time * time}) * force;
        const float angle = (chance(3) - 0.5F) * 7 * time * force;
        for (Vec& corner : shard) {
            const Vec arm = (corner - middle) * (1 - 0.5F * time * force);
            corner = middle + moved +
                     Vec{arm.x * std::cos(angle) - arm.y * std::sin(angle),
                         arm.x * std::sin(angle) + arm.y * std::cos(angle)};
        }
        canvas.polygon(shard, faded(color, 1 - time * time));
    }
}

} // namespace

bool paysForCombos(const Ruleset& rules) {
    const auto pays = [](const auto& table) {
        return std::ranges::any_of(table.steps, [](const auto& step) { return step.value > 0; });
    };
    return rules.scoring.combo > 0 || pays(rules.scoring.comboFactorGrowth) ||
           pays(rules.attack.combo) || rules.attack.comboFactorThousandths > 0 ||
           pays(rules.attack.comboLeastThousandths);
}

float popScale(Canvas& canvas, Time start, float excess) {
    return 1 + excess * canvas.look().motion() * (1 - canvas.motion(start, popTime));
}

TextStyle calloutStyle(const Canvas& canvas, float size, Color color) {
    return {.size = std::round(size),
            .color = color,
            .bold = true,
            .align = Align::Right,
            .heavy = true,
            .slanted = canvas.theme().hud->isSlanted};
}

void drawTag(Canvas& canvas, const Rect& area, Color color) {
    canvas.polygon(std::array{pointOfTag(canvas, area, 0, 0), pointOfTag(canvas, area, 1, 0),
                              pointOfTag(canvas, area, 1, 1), pointOfTag(canvas, area, 0, 1)},
                   color);
}

void Callouts::Badge::follow(int latest, Time now) {
    if (latest > count) grewAt = now;
    if (latest < count) {
        lostCount = count;
        lostAt = now;
    }
    count = latest;
}

void Callouts::notice(const Event& event, const Engine& engine, Time now, Tally tally) {
    if (event.kind != EventKind::Locked) return;
    const LockResult& lock = event.lock;
    chain_.follow(chainShown(engine), now);
    combo_.follow(comboShown(engine), now);
    if (const std::int64_t gain = tally == Tally::Attack ? lock.attack : lock.points; gain > 0) {
        gain_ = gain;
        gainedAt_ = now;
    }
    if (lock.lines > 0) clearedAt_ = now;
    if (lock.lines == 0 && lock.spin == Spin::None) return;
    calledAt_ = now;
    spin_ = spinName(engine.rules().typeOf(event.piece).name, lock.spin);
    lines_ = lock.lines;
    isPerfect_ = lock.perfectClear;
    piece_ = event.piece.id;
}

void Callouts::drawWords(Canvas& canvas, Rect area, const Ruleset& rules) const {
    const float opacity = lingeringOpacity(canvas.progress(calledAt_, calloutLingers));
    if (opacity <= 0) return;
    const ThemeColors& colors = canvas.colors();
    const float fit = std::min(1.F, area.height / 80);
    const auto write = [&](const std::string& text, float size, Color color) {
        if (text.empty()) return;
        TextStyle style = calloutStyle(canvas, size * fit, faded(color, opacity));
        shrinkToFit(canvas, text, style, area.width);
        style.scale = popScale(canvas, calledAt_, 0.4F);
        canvas.text(text, area.cutTop(style.size * 1.12F).rightMiddle(), style);
    };
    // A single is quiet, and each step up is louder.
    const bool isLoud = lines_ >= 4 || isPerfect_ || !spin_.empty();
    const Color ofPiece =
        piece_ < rules.pieces.size() ? colorOf(canvas, rules, Block{piece_}) : colors.text;
    write(spin_, 26, mixed(ofPiece, colors.text, 0.3F));
    if (isLoud)
        write(clearName(lines_), spin_.empty() ? 48 : 40,
              spin_.empty() ? colors.accent : colors.text);
    else
        write(clearName(lines_), 16 + 6 * static_cast<float>(lines_),
              lines_ == 1 ? colors.muted : colors.text);
}

void Callouts::drawBadge(Canvas& canvas, const Rect& slot, const Badge& badge,
                         std::string_view label, Color color, Color lostColor) {
    if (const float time = canvas.progress(badge.lostAt, shatterTime); time < 1) {
        const Rect tag = badgeFace(canvas, slot, label, badge.lostCount).tag;
        if (canvas.look().motion() > 0)
            drawShatter(canvas, tag, lostColor, time);
        else
            drawTag(canvas, tag, faded(lostColor, 0.4F * (1 - time)));
    }
    if (badge.count == 0) return;
    const BadgeFace face = badgeFace(canvas, slot, label, badge.count);
    const Canvas::Scope scope{canvas};
    canvas.transform(
        {.scale = popScale(canvas, badge.grewAt, 0.3F), .pivot = face.tag.rightMiddle()});
    if (canvas.isDark()) {
        const float heat =
            static_cast<float>(std::min(badge.count, fullGrownBadge)) / fullGrownBadge;
        canvas.glow(face.tag.center(), {face.tag.width * 0.62F, face.tag.height * 1.3F},
                    faded(color, 0.5F * heat * canvas.look().effects));
    }
    drawTag(canvas, face.tag, color);
    Rect inside = face.tag.inset(face.padding, 0);
    inside.cutRight(canvas.text(face.count, inside.rightMiddle(), face.countStyle) +
                    face.padding * 0.6F);
    canvas.text(label, inside.rightMiddle(), face.labelStyle);
}

void Callouts::drawBadges(Canvas& canvas, Rect area, const Engine& engine) {
    // An undo or a jump in time changes them without a lock.
    chain_.count = chainShown(engine);
    combo_.count = comboShown(engine);
    const float height = std::min(badgeSlotHeight, area.height / 2);
    const Theme& theme = canvas.theme();
    drawBadge(canvas, area.cutTop(height), chain_, area.width >= 190 ? "Back-to-back" : "B2B",
              theme.effects->chainColor(chain_.count), theme.effects->chainColor(chain_.lostCount));
    drawBadge(canvas, area.cutTop(height), combo_, "Combo", theme.hud->combo, theme.hud->combo);
}

void Callouts::drawGain(Canvas& canvas, Vec at, Align align) const {
    const float opacity = lingeringOpacity(canvas.progress(gainedAt_, gainLingers));
    if (opacity <= 0) return;
    TextStyle style = calloutStyle(canvas, 18, faded(canvas.colors().accent, opacity));
    style.align = align;
    style.scale = popScale(canvas, gainedAt_, 0.4F);
    const std::string text = fmt::format("+{points}", fmt::arg("points", groupedDigits(gain_)));
    if (align == Align::Right) at.x = std::max(at.x, canvas.textWidth(text, style) + 2);
    canvas.text(text, at, style);
}

} // namespace kickwell::app
