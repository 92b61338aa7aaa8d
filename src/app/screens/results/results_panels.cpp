#include "app/screens/results/results_panels.hpp"

#include "app/render/blocks.hpp"
#include "app/render/words.hpp"
#include "app/ui/hud.hpp"
#include "app/ui/widgets.hpp"
#include "engine/editor.hpp"
#include "match/counters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace kickwell::app {
namespace {

constexpr float roomForFiveFigures = 480;
constexpr float clearRowHeight = 30;
constexpr float lowestClearRow = 21;

void drawClearRow(Canvas& canvas, Rect row, const ClearCount& clear, float share) {
    const ThemeColors& colors = canvas.colors();
    const Color color = clear.isSpecial ? colors.accent : colors.muted;
    Rect bar = row.inset(0, 1.5F);
    const float radius = std::min(3.F, canvas.theme().cornerRadius);
    canvas.roundedFill(bar, radius, faded(colors.line, 0.25F));
    bar.width = std::max(6.F, bar.width * share);
    canvas.roundedFill(bar, radius, faded(color, 0.22F));
    row = row.inset(8, 0);
    row.cutRight(
        canvas.text(groupedDigits(clear.count), row.rightMiddle(),
                    {16, clear.isSpecial ? colors.accent : colors.text, true, Align::Right}) +
        6);
    TextStyle style{15, colors.text};
    shrinkToFit(canvas, clear.name, style, row.width);
    canvas.text(clear.name, row.leftMiddle(), style);
}

void drawClears(Canvas& canvas, const Rect& area, std::span<const ClearCount> clears, float grown) {
    if (clears.empty()) {
        canvas.text("No lines cleared", area.center(),
                    {15, canvas.colors().muted, false, Align::Center});
        return;
    }
    const auto mostRows = static_cast<std::size_t>(std::max(1.F, area.height / lowestClearRow));
    const std::size_t columns = std::min<std::size_t>(3, (clears.size() + mostRows - 1) / mostRows);
    clears = clears.first(std::min(clears.size(), columns * mostRows));
    const std::size_t rows = (clears.size() + columns - 1) / columns;
    const float height = std::min(clearRowHeight, area.height / static_cast<float>(rows));
    const float stride = (area.width + 12) / static_cast<float>(columns);
    const auto most = static_cast<float>(std::ranges::max(clears, {}, &ClearCount::count).count);
    for (std::size_t index = 0; index < clears.size(); ++index) {
        const std::size_t column = index / rows;
        drawClearRow(canvas,
                     {area.x + stride * static_cast<float>(column),
                      area.y + height * static_cast<float>(index % rows), stride - 12, height},
                     clears[index], grown * static_cast<float>(clears[index].count) / most);
    }
}

} // namespace

void drawStatRow(Canvas& canvas, Rect row, std::span<const Stat> stats) {
    const float width = row.width / static_cast<float>(stats.size());
    for (const Stat& stat : stats) {
        Rect cell = row.cutLeft(width);
        drawCaption(canvas, stat.label, cell.cutTop(18).leftMiddle(), Align::Left, width);
        TextStyle style{.size = 24, .color = canvas.colors().text, .bold = true, .tabular = true};
        shrinkToFit(canvas, stat.value, style, width - 14);
        canvas.text(stat.value, cell.cutTop(28).leftMiddle(), style);
    }
}

void cutStatGrid(Canvas& canvas, Rect& area, std::span<const Stat> stats, std::size_t columns,
                 std::size_t rows) {
    for (; rows > 0 && !stats.empty(); --rows) {
        const std::span<const Stat> row = stats.first(std::min(columns, stats.size()));
        const float width =
            area.width * static_cast<float>(row.size()) / static_cast<float>(columns);
        drawStatRow(canvas, area.cutTop(statRowHeight).cutLeft(width), row);
        stats = stats.subspan(row.size());
    }
}

std::string roundsText(const ReplaySummary& match) {
    const PlayerSummary rival =
        std::ranges::max(std::span{match.players}.subspan(1), {}, &PlayerSummary::wins);
    return fmt::format("{own} – {other}", fmt::arg("own", match.players.front().wins),
                       fmt::arg("other", rival.wins));
}

void cutFinalBoard(Canvas& canvas, Rect& area, const Engine& engine) {
    constexpr float frame = 6;
    const Ruleset& rules = engine.rules();
    BoardLayout layout =
        BoardLayout::fit(canvas, rules, Rect{area}.cutLeft(area.width * 0.27F).inset(frame));
    const Rect place = area.cutLeft(layout.well.width + 2 * frame).inset(frame);
    const float pixel = canvas.pixel();
    layout.well.x = std::round(place.x / pixel) * pixel;
    layout.well.y = std::round((place.bottom() - layout.well.height) / pixel) * pixel;
    drawWell(canvas, layout);
    drawStack(canvas, layout, rules, stateOf(engine).board);
}

std::vector<Stat> soloResults(const Game& game, std::span<const Stat> told,
                              std::optional<int> finesseFaults) {
    const Lane& lane = game.lane();
    const Statistics& counts = lane.statistics();
    std::vector<Stat> stats;
    const auto add = [&](bool matters, const char* label, std::string value) {
        if (matters && std::ranges::find(told, label, &Stat::label) == told.end())
            stats.push_back({label, std::move(value)});
    };
    add(!gradeOf(lane).empty(), "Grade", std::string{gradeOf(lane)});
    add(true, "Time", clockText(game.playTime()));
    add(true, "Score", groupedDigits(game.engine().score()));
    add(true, "Lines", groupedDigits(game.engine().lines()));
    add(levelMatters(lane), "Level", fmt::to_string(shownLevel(lane)));
    add(true, "Pieces", groupedDigits(counts.pieces));
    add(true, "Pieces/s", rateText(counts.pieces, Seconds{game.playTime()}.count()));
    add(true, "Keys/piece", rateText(counts.keys, counts.pieces));
    add(finesseFaults.has_value(), "Finesse",
        formatPlural(finesseFaults.value_or(0), "1 fault", "{count} faults"));
    const float minutes = Seconds{game.playTime()}.count() / 60;
    add(counts.attack > 0, "APM", rateText(counts.attack, minutes, 1));
    add(true, "Lines/min", rateText(game.engine().lines(), minutes, 1));
    add(game.rules().hold != HoldRule::Off, "Holds", groupedDigits(counts.holds));
    add(true, "Best combo", groupedDigits(counts.longestCombo));
    return stats;
}

void drawSoloResults(Canvas& canvas, const Rect& area, std::span<const Stat> stats,
                     std::span<const ClearCount> clears, float grown) {
    drawPanel(canvas, area);
    Rect inside = area.inset(area.width < 440 ? 12 : 20, 14);
    cutStatGrid(canvas, inside, stats, inside.width < roomForFiveFigures ? 4 : 5, 2);
    canvas.fill({inside.x, inside.y, inside.width, canvas.snapped(1)}, canvas.colors().line);
    inside.cutTop(10);
    drawClears(canvas, inside, clears, grown);
}

} // namespace kickwell::app
