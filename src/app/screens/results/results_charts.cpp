#include "app/screens/results/results_charts.hpp"

#include "app/render/words.hpp"
#include "app/screens/results/ranked_figures.hpp"
#include "app/ui/chart.hpp"
#include "app/ui/game_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace kickwell::app {
namespace {

constexpr std::size_t gamesInProgressChart = 30;
constexpr std::size_t piecesInSpeed = 10;

std::string secondsLabel(float seconds) {
    return clockText(std::chrono::duration_cast<std::chrono::microseconds>(Seconds{seconds}), 0);
}

std::string countLabel(float count) { return groupedDigits(static_cast<std::int64_t>(count)); }

/// What a game's chart follows.
struct RunMeasure {
    std::string caption;
    std::function<std::int64_t(const Moment&)> of;
    std::optional<std::int64_t> goal;
};

RunMeasure measureOf(const Game& game) {
    const Mode& mode = game.setup().mode;
    const Goal goal = game.setup().endless || !mode.stages.empty() ? Goal{} : mode.goal;
    if (game.players() > 1) return {"Attack over time", &Moment::attack};
    if (mode.garbage)
        return {"Garbage dug over time", &Moment::garbageCleared, mode.garbage->total};
    if (mode.rank == Mode::Rank::Score || goal.score)
        return {"Score over time", &Moment::score, goal.score};
    return {"Lines over time", &Moment::lines, goal.lines};
}

} // namespace

void drawRunChart(Canvas& canvas, const Rect& area, const Recorder& recorder,
                  const PlayerNames& names, std::span<const Moment> best) {
    const Game& game = recorder.game();
    const RunMeasure measure = measureOf(game);
    const auto seriesOf = [&](std::span<const Moment> moments, Color color, std::string name) {
        Series series{.points = {{0, 0}}, .color = color, .name = std::move(name)};
        for (const Moment& moment : moments) {
            const std::int64_t amount = measure.of(moment);
            series.points.push_back(
                {Seconds{moment.time}.count(),
                 static_cast<float>(std::min(amount, measure.goal.value_or(amount)))});
        }
        return series;
    };
    const bool isSolo = game.players() == 1;
    const Color dim = faded(canvas.colors().muted, 0.7F);
    Chart chart{.caption = measure.caption,
                .labelOfY = countLabel,
                .firstLabel = "0:00",
                .whenEmpty = "Nothing to show"};
    if (!isSolo)
        chart.series.push_back(
            seriesOf(recorder.timeline(chiefRivalOf(game)), dim, names[chiefRivalOf(game)]));
    else if (!best.empty())
        chart.series.push_back(seriesOf(best, dim, "Best before"));
    chart.series.push_back(
        seriesOf(recorder.timeline(0), canvas.colors().accent, isSolo ? "This game" : names[0]));
    chart.series.back().isFilled = true;
    chart.lastLabel = secondsLabel(
        std::max(chart.series.front().points.back().x, chart.series.back().points.back().x));
    if (measure.goal) chart.top = static_cast<float>(*measure.goal);
    drawChart(canvas, area, chart);
}

void drawSpeedChart(Canvas& canvas, const Rect& area, const Recorder& recorder) {
    const std::span<const Moment> moments = recorder.timeline(0);
    Series series{.color = canvas.colors().good, .isFilled = true};
    for (std::size_t index = piecesInSpeed; index < moments.size(); ++index) {
        const Moment& from = moments[index - piecesInSpeed];
        const Moment& to = moments[index];
        if (to.time <= from.time) continue;
        const float speed = piecesInSpeed / Seconds{to.time - from.time}.count();
        if (series.points.empty()) series.points.push_back({0, speed});
        series.points.push_back({Seconds{to.time}.count(), speed});
    }
    drawChart(canvas, area,
              {"Pieces a second, over each ten",
               {series},
               countLabel,
               "0:00",
               secondsLabel(series.points.empty() ? 0 : series.points.back().x),
               "The game was too short to tell."});
}

void drawProgressChart(Canvas& canvas, const Rect& area, const RecordTable& table) {
    // Grades are names, so the chart takes the figure after them.
    const std::size_t key =
        table.ranking.size() > 1 && table.ranking.front().quantity == Counter::Grade ? 1 : 0;
    const bool byTime = table.rank == Mode::Rank::Time ||
                        (!table.ranking.empty() && isTime(table.ranking[key].quantity));
    const auto amountOf = [&](const GameResult& game) {
        if (key < game.ranked.size())
            return static_cast<float>(game.ranked[key]) / (byTime ? 1000.F : 1.F);
        if (byTime) return Seconds{game.time}.count();
        return static_cast<float>(table.rank == Mode::Rank::Lines ? game.lines : game.score);
    };
    std::vector<GameResult> games = table.history;
    std::erase_if(games, [&](const GameResult& game) { return ranksOnlyWins(table) && !game.won; });
    Series series{.color = canvas.colors().good, .marksPoints = true};
    for (const GameResult& game :
         std::span{games}.last(std::min(games.size(), gamesInProgressChart)))
        series.points.push_back({static_cast<float>(series.points.size()), amountOf(game)});
    drawChart(canvas, area,
              {fmt::format("Recent games · {figure}",
                           fmt::arg("figure", rankedFigures(table, {})[key].label)),
               {series},
               byTime ? secondsLabel : countLabel,
               fmt::format("{count} ago", fmt::arg("count", std::ssize(series.points) - 1)),
               "Latest",
               "Finish more games to see your progress."});
}

} // namespace kickwell::app
