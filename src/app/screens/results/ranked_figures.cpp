#include "app/screens/results/ranked_figures.hpp"

#include "app/render/words.hpp"
#include "app/ui/goal_stat.hpp"
#include "match/counters.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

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

GameResult countedUp(GameResult result, float share) {
    if (share >= 1) return result;
    const auto part = [share](std::int64_t whole) {
        return static_cast<std::int64_t>(static_cast<double>(whole) * share);
    };
    result.time = std::chrono::microseconds{part(result.time.count())};
    result.score = part(result.score);
    result.lines = static_cast<int>(part(result.lines));
    for (std::int64_t& value : result.ranked) value = part(value);
    return result;
}

std::string marginText(const RecordTable& table, const GameResult& result,
                       const GameResult& other) {
    std::int64_t margin = result.score - other.score;
    bool isInTime = table.rank == Mode::Rank::Time;
    if (isInTime) margin = result.time.count() / 1000 - other.time.count() / 1000;
    if (table.rank == Mode::Rank::Lines) margin = result.lines - other.lines;
    if (!table.ranking.empty()) {
        const Quantity quantity = table.ranking.front().quantity;
        if (quantity == Counter::Grade || result.ranked.empty() || other.ranked.empty()) return "";
        margin = result.ranked.front() - other.ranked.front();
        isInTime = isTime(quantity);
    }
    if (margin == 0) return "";
    const std::int64_t size = std::abs(margin);
    return fmt::format(fmt::runtime(margin < 0 ? "−{amount}" : "+{amount}"),
                       fmt::arg("amount", isInTime ? rateText(static_cast<double>(size), 1000, 3)
                                                   : groupedDigits(size)));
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
