#include "app/screens/results/results_panels.hpp"

#include "app/render/words.hpp"
#include "app/screens/results/ranked_figures.hpp"
#include "app/ui/chart.hpp"
#include "app/ui/game_view.hpp"
#include "app/ui/hud.hpp"
#include "app/ui/widgets.hpp"
#include "match/counters.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

constexpr std::size_t gamesInProgressChart = 30;

std::vector<Stat> rivalResults(const Game& game, int seat) {
    const Statistics& counts = game.seats()[seat].statistics;
    const float seconds = Seconds{game.playTime()}.count();
    return {{"Attack", groupedDigits(counts.attack)},
            {"Attack/min", rateText(counts.attack, seconds / 60, 1)},
            {"Pieces/s", rateText(counts.pieces, seconds)},
            {"Keys/piece", rateText(counts.keys, counts.pieces)}};
}

std::vector<Stat> soloResults(const Game& game, std::optional<int> finesseFaults) {
    const Engine& engine = game.engine();
    const Statistics& counts = game.seats()[0].statistics;
    const std::string grade{gradeOf(game.lane())};
    const bool isRace =
        game.setup().mode.rank == Mode::Rank::Time && game.status() == Game::Status::Won;
    return {isRace ? Stat{"Score", groupedDigits(engine.score())}
                   : Stat{"Time", clockText(game.playTime())},
            {"Lines", groupedDigits(engine.lines())},
            {"Level", game.rules().levels ? std::to_string(shownLevel(game)) : "–"},
            !grade.empty() ? Stat{"Grade", grade}
                           : Stat{"Best combo", std::to_string(counts.longestCombo)},
            {"Pieces", groupedDigits(counts.pieces)},
            {"Pieces/s", rateText(counts.pieces, Seconds{game.playTime()}.count())},
            {"Keys/piece", rateText(counts.keys, counts.pieces)},
            {"Finesse",
             finesseFaults ? formatPlural(*finesseFaults, "1 fault", "{count} faults") : "–"}};
}

/// Such as "3 × Quad", with no-break spaces so that a line never parts a count from its name.
std::string clearsText(const Statistics& counts) {
    std::string text;
    const auto add = [&](int count, const std::string& name) {
        if (count == 0) return;
        if (!text.empty()) text += "\u00A0\u00A0\u00A0\u00A0 ";
        for (const char letter :
             fmt::format("{count} × {name}", fmt::arg("count", count), fmt::arg("name", name)))
            text += letter == ' ' ? std::string{"\u00A0"} : std::string{letter};
    };
    constexpr std::array patterns{"{clear}", "Mini spin {clear}", "Spin {clear}"};
    for (std::size_t spin = 0; spin < counts.clears.size(); ++spin)
        for (int lines = spin == 0 ? 1 : 0; lines < std::ssize(counts.clears[spin]); ++lines)
            add(counts.clears[spin][lines],
                fmt::format(fmt::runtime(patterns.at(spin)), fmt::arg("clear", clearName(lines))));
    add(counts.backToBacks, "Back-to-back");
    add(counts.perfectClears, "Perfect clear");
    return text.empty() ? "No lines cleared" : text;
}

std::string secondsLabel(float seconds) {
    return clockText(std::chrono::duration_cast<std::chrono::microseconds>(Seconds{seconds}), 0);
}

std::string countLabel(float count) { return groupedDigits(static_cast<std::int64_t>(count)); }

} // namespace

void drawStatRow(Canvas& canvas, Rect row, std::span<const Stat> stats) {
    const float width = row.width / static_cast<float>(stats.size());
    for (const Stat& stat : stats) {
        Rect cell = row.cutLeft(width);
        drawCaption(canvas, stat.label, cell.cutTop(20).leftMiddle(), Align::Left, width);
        canvas.text(stat.value, cell.cutTop(32).leftMiddle(),
                    {.size = 24,
                     .color = canvas.colors().text,
                     .bold = true,
                     .maxWidth = width,
                     .tabular = true});
    }
}

std::string roundsText(const ReplaySummary& match) {
    const PlayerSummary rival =
        std::ranges::max(std::span{match.players}.subspan(1), {}, &PlayerSummary::wins);
    return fmt::format("{own} – {other}", fmt::arg("own", match.players.front().wins),
                       fmt::arg("other", rival.wins));
}

void drawGameStats(Canvas& canvas, const Rect& area, const Recorder& recorder,
                   const PlayerNames& names, std::optional<int> finesseFaults) {
    const Game& game = recorder.game();
    drawPanel(canvas, area);
    Rect inside = area.inset(22, 16);
    if (game.seats().size() > 1) {
        for (const int seat : {0, chiefRivalOf(game)}) {
            Rect own = inside.cutTop((area.height - 24) / 2);
            canvas.text(names[seat], own.cutTop(32).leftMiddle(),
                        {18, seat == 0 ? canvas.colors().accent : canvas.colors().muted, true,
                         Align::Left, own.width});
            drawStatRow(canvas, own, rivalResults(game, seat));
        }
        return;
    }
    const std::vector<Stat> stats = soloResults(game, finesseFaults);
    drawStatRow(canvas, inside.cutTop(60), std::span{stats}.first(4));
    drawStatRow(canvas, inside.cutTop(60), std::span{stats}.subspan(4));
    canvas.fill({inside.x, inside.y, inside.width, canvas.snapped(1)}, canvas.colors().line);
    inside.cutTop(12);
    canvas.paragraph(clearsText(game.seats()[0].statistics), inside, {15, canvas.colors().text});
}

void drawRunChart(Canvas& canvas, const Rect& area, const Recorder& recorder,
                  std::span<const Moment> best) {
    const Game& game = recorder.game();
    const bool isSolo = game.seats().size() == 1;
    const bool byScore = isSolo && game.setup().mode.rank == Mode::Rank::Score;
    const auto seriesOf = [&](std::span<const Moment> moments, Color color) {
        Series series{{{0, 0}}, color};
        for (const Moment& moment : moments) {
            const std::int64_t amount = byScore ? moment.score : moment.lines;
            series.points.push_back({Seconds{moment.time}.count(),
                                     static_cast<float>(isSolo ? amount : moment.attack)});
        }
        return series;
    };
    const Series other = seriesOf(isSolo ? best : recorder.timeline(chiefRivalOf(game)),
                                  faded(canvas.colors().muted, 0.7F));
    const Series own = seriesOf(recorder.timeline(0), canvas.colors().accent);
    std::string caption = byScore ? "Score over time" : "Lines over time";
    if (!best.empty()) caption = byScore ? "Score, against your best" : "Lines, against your best";
    if (!isSolo) caption = "Attack over time";
    drawChart(canvas, area,
              {caption,
               {other, own},
               countLabel,
               "0:00",
               secondsLabel(std::max(own.points.back().x, other.points.back().x)),
               "Nothing to show"});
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
    Series series{{}, canvas.colors().good, true};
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
