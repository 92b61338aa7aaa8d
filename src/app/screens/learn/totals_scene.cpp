#include "app/screens/learn/totals_scene.hpp"

#include "app/render/words.hpp"
#include "app/ui/chart.hpp"
#include "app/ui/hints.hpp"
#include "app/ui/stat.hpp"
#include "app/ui/widgets.hpp"
#include "store/daily.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell::app {
namespace {

constexpr std::size_t mostTrendPoints = 40;

float piecesPerSecond(const PlayTotals& sum) {
    return static_cast<float>(sum.pieces) /
           std::max(static_cast<float>(sum.milliseconds) / 1000, 1.F);
}

float keysPerPiece(const PlayTotals& sum) {
    return static_cast<float>(sum.keys) / static_cast<float>(std::max<std::int64_t>(sum.pieces, 1));
}

/// A mode's best counts once, whatever the rules. Games from before it had medals count too.
int medalsIn(const RecordTables& tables, const Context& context) {
    int medals = 0;
    for (const LoadedMode& loaded : context.loader.modes()) {
        if (!loaded.mode || loaded.mode->medals.empty()) continue;
        int best = 0;
        for (const auto& [key, table] : tables) {
            if (!isTableOf(table, loaded)) continue;
            if (const LoadedRuleset rules = context.rulesFor(loaded); rules.rules)
                best = std::max(best, medalIn(table, *loaded.mode, *rules.rules));
        }
        medals += best;
    }
    return medals;
}

class TotalsScene final : public Scene {
public:
    explicit TotalsScene(Context& context) : context_(context) {
        const RecordTables tables = context.store.tables();
        medals_ = medalsIn(tables, context);
        for (const auto& [key, table] : tables) {
            played_ += table.played;
            total_.add(table.earlier);
            games_.insert(games_.end(), table.history.begin(), table.history.end());
        }
        std::ranges::stable_sort(games_, {}, &GameResult::date);
        // Games are pooled so that a long history draws a line, and not noise.
        const std::size_t pool = games_.size() / mostTrendPoints + 1;
        for (std::size_t index = 0; index < games_.size(); ++index) {
            if (index % pool == 0) trend_.emplace_back();
            trend_.back().add(games_[index]);
            total_.add(games_[index]);
        }
        for (const auto& [list, items] : context.store.achievements())
            if (list != dailyList) solved_ += std::ssize(items);
    }

    void onCommand(const CommandEvent& event) override {
        if (event.pressed && event.command == Command::Back) context_.scenes.pop();
    }

    void draw(Canvas& canvas) override {
        Rect page = pageOf(canvas).centered({1040, 620});
        cutHeadingWithBack(
            context_, page, "Your progress",
            total_.games < played_
                ? fmt::format(
                      "Time, pieces and lines are of the {count} games that records have kept",
                      fmt::arg("count", groupedDigits(total_.games)))
                : "");
        drawTotals(canvas, page.cutTop(96));
        page.cutTop(gutter);
        drawChart(canvas, page.cutLeft((page.width - gutter) / 2),
                  trendChart("Pieces a second", piecesPerSecond, canvas.colors().accent));
        page.cutLeft(gutter);
        drawChart(canvas, page, trendChart("Keys a piece", keysPerPiece, canvas.colors().text));
        drawHints(canvas, {hintFor(context_, {Command::Back}, "Back")});
    }

    [[nodiscard]] std::string title() const override { return "Your progress"; }

private:
    void drawTotals(Canvas& canvas, Rect area) const {
        const std::vector<Stat> totals{
            {"Games", groupedDigits(played_)},
            {"Time played", clockText(std::chrono::milliseconds{total_.milliseconds}, 0)},
            {"Pieces", groupedDigits(total_.pieces)},
            {"Lines", groupedDigits(total_.lines)},
            {"Medals", groupedDigits(medals_)},
            {"Solved", groupedDigits(solved_)}};
        drawPanel(canvas, area);
        const float width = area.width / static_cast<float>(totals.size());
        for (const Stat& total : totals) {
            const Vec middle = area.cutLeft(width).center();
            drawCaption(canvas, total.label, middle - Vec{0, 20}, Align::Center);
            TextStyle style{30, canvas.colors().text, true, Align::Center};
            shrinkToFit(canvas, total.value, style, width - 12);
            canvas.text(total.value, middle + Vec{0, 12}, style);
        }
    }

    [[nodiscard]] Chart trendChart(std::string caption, float (*figure)(const PlayTotals&),
                                   Color color) const {
        Chart chart{.caption = std::move(caption),
                    .labelOfY = [](float value) { return rateText(value, 1, 1); },
                    .whenEmpty = "Play two games, and the trend shows here."};
        if (trend_.size() < 2) return chart;
        Series& series = chart.series.emplace_back(Series{.color = color, .isFilled = true});
        for (const PlayTotals& sum : trend_)
            series.points.push_back({static_cast<float>(series.points.size()), figure(sum)});
        chart.firstLabel = dayText(dayOf(games_.front().date));
        chart.lastLabel = dayText(dayOf(games_.back().date));
        return chart;
    }

    Context& context_;
    std::vector<GameResult> games_; ///< Oldest first.
    std::vector<PlayTotals> trend_;
    PlayTotals total_;
    std::int64_t played_ = 0;
    std::int64_t medals_ = 0;
    std::int64_t solved_ = 0;
};

} // namespace

std::unique_ptr<Scene> makeTotalsScene(Context& context) {
    return std::make_unique<TotalsScene>(context);
}

} // namespace kickwell::app
