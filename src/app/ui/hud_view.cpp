#include "app/ui/hud_view.hpp"

#include "app/ui/side_panels.hpp"
#include "app/ui/versus/garbage_meter.hpp"
#include "engine/editor.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace kickwell::app {
namespace {

constexpr float columnGap = 16;
constexpr float outerColumnWidth = 124;
constexpr float narrowestOuterColumn = 96;
constexpr float widestLargeStat = 270;
constexpr float wordsHeight = 84;
constexpr float badgesHeight = 92;
constexpr float boxChrome = 36; ///< A box's caption and foot.

/// It has room for the garbage meter, and for a wide frame.
float wellSideGap(const Rect& area) { return std::clamp(area.width * 0.028F, 20.F, 28.F); }

float innerColumnWidth(const Rect& area) { return std::clamp(area.width * 0.165F, 60.F, 136.F); }

/// What a wide meter adds to the gap beside the well.
float meterRoom(const Rect& area, const SideStats& stats) {
    return stats.meter == MeterSide::Solo ? 0 : std::clamp(area.width * 0.028F, 9.F, 17.F);
}

bool showsPreviewAbove(const Ruleset& rules, const SideStats& stats) {
    return stats.hasPreviewAbove && rules.previews > 0;
}

float previewStripHeight(const Rect& area) { return std::min(64.F, area.height * 0.1F); }

std::size_t rowsThatFit(float height, float rowHeight) {
    return static_cast<std::size_t>(std::max(0.F, height / rowHeight));
}

std::span<const Stat> takeStats(std::span<const Stat>& stats, std::size_t most) {
    const std::span<const Stat> taken = stats.first(std::min(most, stats.size()));
    stats = stats.subspan(taken.size());
    return taken;
}

Seconds secondsPlayed(const Engine& engine) {
    return timeOf(engine.rules(), stateOf(engine).playedTime());
}

} // namespace

/// The room that is left beside a well. The outer columns have no width in a narrow place.
struct HudView::Columns {
    Columns(const Rect& area, const Rect& well, const SideStats& stats) {
        // They follow the well, but need their room even beside a very low one.
        Rect sides = well;
        if (const float needed = std::min(area.height - 8, 440.F); well.height < needed) {
            sides.height = needed;
            sides.y = std::clamp(well.center().y - needed / 2, area.y, area.bottom() - needed);
        }
        sides.width += meterRoom(area, stats);
        if (stats.meter == MeterSide::Left) sides.x -= meterRoom(area, stats);
        const float width = innerColumnWidth(area);
        left = {sides.x - wellSideGap(area) - width, sides.y, width, sides.height};
        right = {sides.right() + wellSideGap(area), sides.y, width, sides.height};
        reach = std::min(widestLargeStat, left.right() - area.x);
        float outer = std::min(outerColumnWidth, left.x - columnGap - area.x);
        if (outer < narrowestOuterColumn) outer = 0;
        farLeft = {left.x - columnGap - outer, sides.y, outer, sides.height};
        farRight = {right.right() + columnGap, sides.y, outer, sides.height};
        rowHeight =
            std::min({usualStatHeight, std::max(40.F, sides.height / 10.5F), width * 0.62F});
    }

    Rect left;
    Rect right;
    Rect farLeft;
    Rect farRight;
    float reach = 0; ///< How far text may run from the well.
    float rowHeight = 0;
};

void HudView::notice(const Event& event, const Engine& engine, Time now, Tally tally) {
    callouts_.notice(event, engine, now, tally);
    if (event.kind == EventKind::Locked) tempo_.noteLock(secondsPlayed(engine));
}

BoardLayout HudView::fitBoard(const Canvas& canvas, const Rect& area, const Ruleset& rules,
                              const SideStats& stats) {
    float side = innerColumnWidth(area);
    if (stats.goal) side = std::max(side, std::min(190.F, area.width * 0.22F));
    // In a tall place the sections find room beside the well.
    if ((!stats.sections.empty() && area.height < area.width) || !stats.pieceCounts.empty())
        side = std::max(side, std::min(innerColumnWidth(area) + columnGap + outerColumnWidth,
                                       area.width * 0.32F));
    Rect room = area.inset(side + wellSideGap(area), 4);
    if (showsPreviewAbove(rules, stats)) room.cutTop(previewStripHeight(area));
    if (stats.meter == MeterSide::Left)
        room.cutLeft(meterRoom(area, stats));
    else
        room.cutRight(meterRoom(area, stats));
    return BoardLayout::fit(canvas, rules, room);
}

Rect HudView::meterOf(const Rect& area, const BoardLayout& board, const SideStats& stats) {
    return meterBeside(board, 8 + meterRoom(area, stats), stats.meter == MeterSide::Right);
}

float HudView::topOf(const Rect& area, const BoardLayout& board, const Ruleset& rules,
                     const SideStats& stats) {
    const Rect column = Columns{area, board.well, stats}.left;
    const float above = showsPreviewAbove(rules, stats) ? previewStripHeight(area) : 0;
    return std::min(column.y, board.rectOf({0, board.rowsShown - 1}).y - above);
}

void HudView::cutGoal(Canvas& canvas, Columns& columns, const LargeStat& goal) const {
    const float height = largeStatHeight(goal, columns.rowHeight);
    Rect place = columns.right.cutBottom(height);
    place.width = columns.reach;
    columns.right.cutBottom(14);
    columns.farRight.cutBottom(height + 14);
    const Vec gainAt =
        drawLargeStat(canvas, place, goal, columns.rowHeight,
                      popScale(canvas, callouts_.lastClear(), 0.15F), canvas.colors().text);
    if (goal.showsGain) callouts_.drawGain(canvas, gainAt, Align::Left);
}

void HudView::cutGrade(Canvas& canvas, Columns& columns, const LargeStat& grade) {
    if (!grade_.empty() && grade_ != grade.value) gradedAt_ = canvas.now();
    grade_ = grade.value;
    drawLargeStat(canvas, columns.right.cutTop(largeStatHeight(grade, columns.rowHeight)), grade,
                  columns.rowHeight, popScale(canvas, gradedAt_, 0.6F), canvas.colors().accent);
    columns.right.cutTop(12);
}

void HudView::cutFigures(Canvas& canvas, Columns& columns, const SideStats& stats,
                         float tempo) const {
    const float row = columns.rowHeight;
    const auto cut = [&](Rect& column, std::span<const Stat> figures, Align align, float room) {
        if (figures.empty()) return;
        const float height = std::min(row, room / static_cast<float>(figures.size()));
        if (const std::optional<Vec> gainAt =
                cutStats(canvas, column, figures, align, height, tempo))
            callouts_.drawGain(canvas, *gainAt, align);
        column.cutBottom(8);
    };
    cut(columns.right, stats.right, Align::Left, columns.right.height * 0.55F);

    // The callouts keep their room above, and what does not fit, even closed up, moves outwards.
    const float room =
        std::max(columns.left.height * 0.5F, columns.left.height - wordsHeight - badgesHeight);
    std::span<const Stat> rest = stats.left;
    if (columns.farLeft.width <= 0) {
        cut(columns.left, rest, Align::Right, columns.left.height * 0.75F);
        return;
    }
    const std::size_t most = rowsThatFit(room, row * 0.84F);
    cut(columns.left, takeStats(rest, most), Align::Right, room);
    cut(columns.farLeft, takeStats(rest, most), Align::Right, room);
    cut(columns.farRight, rest, Align::Left, columns.farRight.height);
}

void HudView::drawCallouts(Canvas& canvas, const Columns& columns, const Engine& engine,
                           const SideStats& stats) {
    Rect place = columns.left;
    if (stats.pieceCounts.empty()) place.cutLeft(place.width - columns.reach);
    const float fit = std::clamp(place.height / (wordsHeight + badgesHeight), 0.4F, 1.F);
    const Rect words = place.cutTop(wordsHeight * fit);
    if (stats.hasCallouts) callouts_.drawWords(canvas, words, engine.rules());
    if (stats.hasBadges) callouts_.drawBadges(canvas, place.cutTop(badgesHeight * fit), engine);
}

void HudView::draw(Canvas& canvas, const Rect& area, const BoardLayout& board, const Engine& engine,
                   const SideStats& stats, std::size_t mostPreviews) {
    const Ruleset& rules = engine.rules();
    const EngineState& state = stateOf(engine);
    Columns columns{area, board.well, stats};
    const Vec largest = largestPreview(rules);
    const float cell = std::min((columns.left.width - 24) / largest.x, 23.F);
    const float slot = std::min(cell * (largest.y + 0.8F), 96.F);
    if (rules.hold != HoldRule::Off && stats.hasHold) {
        const Rect box = cutCaptionedBox(canvas, columns.left, "Hold", slot);
        if (state.hold)
            drawPreview(canvas, rules, *state.hold, box.inset(0, 4), cell,
                        state.holdUsed ? 0.6F : 0);
        columns.left.cutTop(14);
    }
    if (stats.goal) cutGoal(canvas, columns, *stats.goal);
    cutFigures(canvas, columns, stats, tempo_.piecesPerSecond(secondsPlayed(engine)));

    std::vector<QueuedPiece> previews;
    for (const QueuedPiece& dealt : state.queue.previews())
        if (previews.size() < mostPreviews) previews.push_back(dealt);
    if (showsPreviewAbove(rules, stats)) {
        const float height = previewStripHeight(area);
        const float reach = columns.right.width + wellSideGap(area);
        const Rect strip{board.well.x - reach, board.rectOf({0, board.rowsShown - 1}).y - height,
                         board.well.width + 2 * reach, height - 8};
        drawPreviewsAbove(canvas, strip, rules, previews,
                          board.cell * static_cast<float>(rules.scale));
    } else if (const auto count = static_cast<float>(stats.previewSlots.value_or(rules.previews));
               count > 0) {
        const float below = stats.grade ? largeStatHeight(*stats.grade, columns.rowHeight) + 14 : 0;
        const float each = std::clamp((columns.right.height - boxChrome - below) / count, 1.F,
                                      std::max(1.F, slot));
        Rect box = cutCaptionedBox(canvas, columns.right, "Next", each * count);
        for (const QueuedPiece& dealt : previews)
            drawPreview(canvas, rules, dealt, box.cutTop(each).inset(0, each * 0.1F), cell);
        columns.right.cutTop(14);
    }
    if (stats.grade) cutGrade(canvas, columns, *stats.grade);
    const bool hasRoomInside = columns.right.height >= 160 || columns.farRight.width <= 0;
    drawSections(canvas, hasRoomInside ? columns.right : columns.farRight, stats.sections);
    if (columns.farLeft.width > 0)
        drawPieceCounts(canvas, columns.farLeft, rules, stats.pieceCounts);
    drawCallouts(canvas, columns, engine, stats);
}

} // namespace kickwell::app
