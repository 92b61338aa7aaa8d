#include "app/ui/chart.hpp"

#include "app/ui/widgets.hpp"

#include <array>
#include <cmath>
#include <span>

namespace kickwell::app {
namespace {

constexpr std::size_t mostSegments = 160;

/// The least round number from `value` up whose half is round too.
float roundedUp(float value) {
    const float unit = std::pow(10.F, std::max(0.F, std::floor(std::log10(value))));
    for (const float factor : {1.F, 1.2F, 1.6F, 2.F, 3.F, 4.F, 6.F, 8.F})
        if (const float top = std::round(factor * unit); top >= value && std::fmod(top, 2.F) == 0)
            return top;
    return 10 * unit;
}

void drawSeries(Canvas& canvas, const Rect& plot, Vec extent, const Series& series) {
    const auto place = [&](std::size_t index) {
        const Vec point = series.points[index];
        return Vec{plot.x + plot.width * point.x / extent.x,
                   plot.bottom() - plot.height * point.y / extent.y};
    };
    const std::size_t count = series.points.size();
    const std::size_t stride = count / mostSegments + 1;
    for (std::size_t index = 0; index < count; index += stride) {
        const Vec at = place(index);
        const Vec next = place(std::min(index + stride, count - 1));
        if (series.isFilled) {
            const auto washAt = [&](float y) {
                return faded(series.color, 0.28F * (plot.bottom() - y) / plot.height);
            };
            const Color none = faded(series.color, 0);
            canvas.quad({at, next, Vec{next.x, plot.bottom()}, Vec{at.x, plot.bottom()}},
                        {washAt(at.y), washAt(next.y), none, none});
        }
        canvas.line(at, next, 2, series.color);
        if (series.marksPoints) canvas.disc(at, 3.5F, series.color);
    }
}

void cutLegend(Canvas& canvas, Rect& row, std::span<const Series> all) {
    const float most = row.width / 4;
    for (const Series& series : all) {
        row.cutRight(canvas.text(series.name, row.rightMiddle(),
                                 {13, canvas.colors().muted, false, Align::Right, most}) +
                     6);
        canvas.fill(row.cutRight(14).centered({14, 3}), series.color);
        row.cutRight(16);
    }
}

} // namespace

void drawChart(Canvas& canvas, const Rect& area, const Chart& chart) {
    const ThemeColors& colors = canvas.colors();
    drawPanel(canvas, area);
    Rect plot = area.inset(18, 8);
    Rect heading = plot.cutTop(28);
    if (chart.series.size() > 1) cutLegend(canvas, heading, chart.series);
    drawCaption(canvas, chart.caption, heading.leftMiddle(), Align::Left, heading.width);

    Vec extent;
    for (const Series& series : chart.series)
        for (const Vec point : series.points)
            extent = {std::max(extent.x, point.x), std::max(extent.y, point.y)};
    if (extent.x <= 0 || extent.y <= 0) {
        canvas.paragraph(chart.whenEmpty, plot.centered({plot.width, 60}),
                         {.size = 14, .color = colors.muted, .align = Align::Center});
        return;
    }

    extent.y = chart.top.value_or(roundedUp(extent.y));

    TextStyle label{.size = 12, .color = colors.muted, .align = Align::Right, .tabular = true};
    plot.cutTop(10);
    plot.cutLeft(canvas.textWidth(chart.labelOfY(extent.y), label) + 8);
    const Rect axis = plot.cutBottom(24);
    for (const float share : {0.F, std::floor(extent.y / 2) / extent.y, 1.F}) {
        const float y = plot.bottom() - plot.height * share;
        canvas.fill({plot.x, y, plot.width, canvas.snapped(1)},
                    faded(colors.line, share == 0 ? 1 : 0.5F));
        canvas.text(chart.labelOfY(std::round(extent.y * share)), {plot.x - 8, y}, label);
    }
    canvas.text(chart.lastLabel, axis.rightMiddle(), label);
    label.align = Align::Left;
    canvas.text(chart.firstLabel, axis.leftMiddle(), label);
    for (const Series& series : chart.series) drawSeries(canvas, plot, extent, series);
}

} // namespace kickwell::app
