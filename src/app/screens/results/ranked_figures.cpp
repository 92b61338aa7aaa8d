#include "app/screens/results/ranked_figures.hpp"

#include "app/render/words.hpp"
#include "app/ui/hud.hpp"
#include "match/counters.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace kickwell::app {
namespace {

Stat gradeFigure(const GameResult& result) {
    return {"Grade", result.grade.empty() ? "–" : result.grade};
}

Stat figureOf(const RankKey& key, std::int64_t value, const GameResult& result) {
    if (key.quantity == Counter::Grade) return gradeFigure(result);
    // A table outlives its mode, so a tally has only its name.
    return {key.quantity.kind == Quantity::Kind::Counter ? labelOf(key.quantity, Mode{})
                                                         : labelOfName(key.name),
            isTime(key.quantity) ? clockText(std::chrono::milliseconds{value})
                                 : groupedDigits(value)};
}

} // namespace

std::vector<Stat> rankedFigures(const RecordTable& table, const GameResult& result) {
    std::vector<Stat> figures;
    if (table.rank == Mode::Rank::Time) figures.push_back({"Time", clockText(result.time, 3)});
    if (table.rank == Mode::Rank::Lines) figures.push_back({"Lines", groupedDigits(result.lines)});
    for (std::size_t index = 0; index < table.ranking.size(); ++index)
        figures.push_back(figureOf(
            table.ranking[index], index < result.ranked.size() ? result.ranked[index] : 0, result));
    if (figures.empty()) figures.push_back({"Score", groupedDigits(result.score)});

    const auto hasGrade = [](const GameResult& game) { return !game.grade.empty(); };
    const auto isGrade = [](const RankKey& key) { return key.quantity == Counter::Grade; };
    if (std::ranges::any_of(table.bests, hasGrade) && std::ranges::none_of(table.ranking, isGrade))
        figures.push_back(gradeFigure(result));
    return figures;
}

std::string figuresText(std::span<const Stat> figures) {
    std::vector<std::string> texts;
    for (const Stat& figure : figures)
        texts.push_back(fmt::format("{label} {value}", fmt::arg("label", figure.label),
                                    fmt::arg("value", figure.value)));
    return fmt::to_string(fmt::join(texts, " · "));
}

bool ranksOnlyWins(const RecordTable& table) {
    return table.rank == Mode::Rank::Time ||
           (!table.ranking.empty() && !table.ranking.front().prefersMost);
}

std::string_view markOf(const GameResult& result) {
    if (result.unfinished) return "unfinished";
    return result.paused ? "paused" : "";
}

} // namespace kickwell::app
