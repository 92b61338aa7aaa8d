#include "app/ui/side_panels.hpp"

#include "app/ui/tempo.hpp"
#include "app/ui/widgets.hpp"
#include "base/plural.hpp"
#include "engine/editor.hpp"

#include <algorithm>
#include <cmath>

namespace kickwell::app {
namespace {

constexpr float boxCaptionHeight = 26;
constexpr float boxFootHeight = 10;
constexpr float figureShare = 0.48F; ///< Of its row's height.
constexpr float largeCaptionHeight = 18;
constexpr float largeDetailHeight = 22;
constexpr float largeBarHeight = 12;
constexpr float largeBarWidth = 136;
constexpr float sectionRowHeight = 21;
constexpr float shadedWidth = 84; ///< About that of a figure and its caption.

float largeNumberSize(float rowHeight) { return std::round(rowHeight * figureShare) * 3; }

/// Calms the scenery behind figures that have no panel.
void drawShade(Canvas& canvas, const Rect& area) {
    if (!canvas.isDark()) return;
    const Vec middle = area.center();
    const Rect room = canvas.bounds().inset(1);
    canvas.glow(middle,
                {std::min({area.width * 0.5F + 48, middle.x - room.x, room.right() - middle.x}),
                 std::min({area.height * 0.75F + 24, middle.y - room.y, room.bottom() - middle.y})},
                faded(canvas.colors().background, 0.6F));
}

} // namespace

std::optional<Vec> cutStats(Canvas& canvas, Rect& column, std::span<const Stat> stats, Align align,
                            float rowHeight, float tempo) {
    const float x = align == Align::Left ? column.x : column.right();
    const float room = column.width + 12;
    Rect rows = column.cutBottom(static_cast<float>(stats.size()) * rowHeight);
    // The figures keep to the well's side of their column.
    drawShade(canvas, align == Align::Left ? Rect{rows}.cutLeft(shadedWidth)
                                           : Rect{rows}.cutRight(shadedWidth));
    std::optional<Vec> gainAt;
    for (const Stat& stat : stats) {
        const Rect row = rows.cutTop(rowHeight);
        TextStyle style{.size = std::round(rowHeight * figureShare),
                        .color = stat.color.value_or(canvas.colors().text),
                        .bold = true,
                        .align = align,
                        .tabular = true};
        const Vec at{x, row.bottom() - style.size * 0.4F};
        const Vec captionAt{x, at.y - style.size * 0.5F - 9};
        const float used = drawCaption(canvas, stat.label, captionAt, align, room) + 8;
        shrinkToFit(canvas, stat.value, style, room);
        const float taken = canvas.text(stat.value, at, style) + 8;
        const float gaugeX = align == Align::Left ? x + taken : x - taken - tempoGaugeWidth;
        if (stat.showsTempo && taken + tempoGaugeWidth <= room)
            drawTempoGauge(canvas, {gaugeX, at.y - 6, tempoGaugeWidth, 12}, tempo);
        if (stat.showsGain) gainAt = captionAt + Vec{align == Align::Left ? used : -used, -2};
    }
    return gainAt;
}

float largeStatHeight(const LargeStat& stat, float rowHeight) {
    return largeCaptionHeight + largeNumberSize(rowHeight) * 0.95F +
           (stat.detail.empty() ? 0 : largeDetailHeight) + (stat.progress ? largeBarHeight : 0);
}

Vec drawLargeStat(Canvas& canvas, Rect area, const LargeStat& stat, float rowHeight, float scale,
                  Color color) {
    const ThemeColors& colors = canvas.colors();
    drawShade(canvas, Rect{area}.cutLeft(shadedWidth));
    const Vec captionAt = area.cutTop(largeCaptionHeight).leftMiddle();
    const float used = drawCaption(canvas, stat.label, captionAt, Align::Left, area.width);
    TextStyle style{.size = largeNumberSize(rowHeight),
                    .color = stat.isUrgent ? colors.danger : color,
                    .bold = true,
                    .tabular = true};
    const Rect line = area.cutTop(style.size * 0.95F);
    shrinkToFit(canvas, stat.value, style, area.width);
    style.scale = scale;
    canvas.text(stat.value, line.leftMiddle() - Vec{style.size * 0.03F, 0}, style);
    if (!stat.detail.empty())
        canvas.text(stat.detail, area.cutTop(largeDetailHeight).leftMiddle(),
                    {.size = 16, .color = colors.muted, .bold = true, .maxWidth = area.width});
    if (stat.progress) {
        Rect bar = area.cutBottom(6);
        bar.width = std::min(bar.width, largeBarWidth);
        const float radius = std::min(3.F, canvas.theme().cornerRadius);
        canvas.roundedFill(bar, radius, faded(colors.line, 0.7F));
        bar.width = std::max(bar.height, bar.width * *stat.progress);
        if (*stat.progress > 0)
            canvas.roundedFill(bar, radius, stat.isUrgent ? colors.danger : colors.accent);
    }
    return captionAt + Vec{used + 10, -2};
}

Rect cutCaptionedBox(Canvas& canvas, Rect& column, std::string_view caption, float height) {
    Rect box = column.cutTop(boxCaptionHeight + height + boxFootHeight);
    drawPanel(canvas, box);
    drawCaption(canvas, caption, box.cutTop(boxCaptionHeight).center() + Vec{0, 4}, Align::Center,
                box.width);
    box.cutBottom(boxFootHeight);
    return box.inset(10, 0);
}

void drawSections(Canvas& canvas, Rect column, std::span<const Stat> sections) {
    const float room = column.height - boxCaptionHeight - boxFootHeight;
    const auto fitting = static_cast<std::size_t>(std::max(0.F, room / sectionRowHeight));
    sections = sections.last(std::min(fitting, sections.size()));
    if (sections.empty()) return;
    const ThemeColors& colors = canvas.colors();
    Rect box = cutCaptionedBox(canvas, column, "Sections",
                               static_cast<float>(sections.size()) * sectionRowHeight + 4);
    box.cutTop(4);
    for (const Stat& section : sections) {
        const Rect row = box.cutTop(sectionRowHeight).inset(2, 0);
        canvas.text(section.label, row.leftMiddle(),
                    {.size = 13, .color = colors.muted, .tabular = true});
        canvas.text(section.value, row.rightMiddle(),
                    {.size = 14,
                     .color = section.color.value_or(colors.text),
                     .bold = true,
                     .align = Align::Right,
                     .tabular = true});
    }
}

void drawPieceCounts(Canvas& canvas, Rect column, const Ruleset& rules,
                     std::span<const int> counts) {
    constexpr float tallestRow = 38;
    constexpr float lowestRow = 14;
    const float room = column.height - boxCaptionHeight - boxFootHeight;
    const auto fitting = static_cast<std::size_t>(std::max(0.F, room / lowestRow));
    counts = counts.first(std::min({counts.size(), rules.pieces.size(), fitting}));
    if (counts.empty()) return;
    const auto rows = static_cast<float>(counts.size());
    const float height = std::min(tallestRow, room / rows);
    Rect box = cutCaptionedBox(canvas, column, "Pieces", height * rows);
    for (std::size_t id = 0; id < counts.size(); ++id) {
        Rect row = box.cutTop(height).inset(2, 0);
        const QueuedPiece piece{Block{static_cast<PieceId>(id)}, rules.pieces[id].usualState()};
        drawPreview(canvas, rules, piece, row.cutLeft(row.width * 0.5F).inset(0, height * 0.1F),
                    13);
        canvas.text(groupedDigits(counts[id]), row.rightMiddle(),
                    {.size = std::clamp(std::round(height * 0.5F), 11.F, 18.F),
                     .color = canvas.colors().text,
                     .bold = true,
                     .align = Align::Right,
                     .tabular = true});
    }
}

void drawPreviewsAbove(Canvas& canvas, const Rect& strip, const Ruleset& rules,
                       std::span<const QueuedPiece> previews, float cell) {
    if (previews.empty()) return;
    const Vec largest = largestPreview(rules);
    const float first = std::min(cell, strip.height / largest.y);
    const Rect middle = strip.centered({largest.x * first, strip.height});
    drawCaption(canvas, "Next", middle.leftMiddle() - Vec{14, 0}, Align::Right);
    drawPreview(canvas, rules, previews.front(), middle, first);
    if (previews.size() == 1) return;
    Rect rest{middle.right() + 10, strip.y, strip.right() - middle.right() - 10, strip.height};
    const float each = std::min(rest.width / static_cast<float>(previews.size() - 1),
                                (largest.x + 1) * first * 0.55F);
    for (const QueuedPiece& dealt : previews.subspan(1))
        drawPreview(canvas, rules, dealt, rest.cutLeft(each).inset(each * 0.08F, 0), first * 0.55F);
}

void drawQueueStrip(Canvas& canvas, Rect area, const Rect& well, const Engine& engine,
                    std::size_t mostPreviews) {
    constexpr float slot = 46;
    constexpr float margins = 20; // Of a box.
    constexpr float cell = 10;
    const Ruleset& rules = engine.rules();
    const EngineState& state = stateOf(engine);
    const float height = area.height - boxCaptionHeight - boxFootHeight;
    if (well.width >= 4 * slot) area = {well.x, area.y, well.width, area.height};
    if (rules.hold != HoldRule::Off) {
        Rect column = area.cutLeft(slot + margins);
        area.cutLeft(6);
        const Rect box = cutCaptionedBox(canvas, column, "Hold", height);
        if (state.hold)
            drawPreview(canvas, rules, *state.hold, box, cell, state.holdUsed ? 0.6F : 0);
    }
    const auto previews = state.queue.previews();
    const std::size_t count =
        std::min({previews.size(), mostPreviews,
                  static_cast<std::size_t>(std::max(1.F, (area.width - margins) / slot))});
    if (count == 0) return;
    Rect box = cutCaptionedBox(canvas, area, "Next", height);
    const float each = box.width / static_cast<float>(count);
    for (std::size_t index = 0; index < count; ++index)
        drawPreview(canvas, rules, previews[index], box.cutLeft(each).inset(3, 0), cell);
}

} // namespace kickwell::app
