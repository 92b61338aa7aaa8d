#include "app/screens/learn/daily_card.hpp"

#include "app/screens/play/daily_start.hpp"
#include "app/screens/play/play_scene.hpp"
#include "app/screens/results/ranked_figures.hpp"
#include "app/screens/title/cards.hpp"
#include "base/plural.hpp"
#include "store/daily.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

void playDaily(Context& context) {
    context.scenes.push(makePlaySceneFrom(context, dailyStart(context.platform.date())));
}

/// The best of one day's games, or else how far the latest came. Empty if there was none.
std::string resultOfDay(const RecordTable& records, std::chrono::sys_days day) {
    RecordTable ofDay{.rank = records.rank, .ranking = records.ranking};
    for (const GameResult& game : records.history)
        if (dayOf(game.date) == day) ofDay.add(game, {});
    if (!ofDay.bests.empty()) return rankedFigures(records, ofDay.bests.front()).front().value;
    if (ofDay.history.empty()) return "";
    return formatPlural(ofDay.history.back().lines, "1 line", "{count} lines");
}

std::string streakNote(const std::set<std::string>& days, std::chrono::sys_days today) {
    const int streak = streakOf(days, today);
    if (days.contains(dayText(today)))
        return formatPlural(streak, "Played today", "Played {count} days in a row");
    if (streak == 0) return "Not yet played today";
    return formatPlural(streak, "1 day so far", "{count} days so far");
}

} // namespace

Card dailyCard(Context& context, const std::set<std::string>& days) {
    const std::chrono::sys_days today = dayOf(context.platform.date());
    const auto addResults = [&context, today](Card& card) {
        const std::shared_ptr<const RecordTables> tables = context.store.tablesIfRead();
        if (!tables) return false;
        const DailyGame daily = dailyGameOf(today);
        const RecordTable records = tableIn(*tables, dailyTableChoice(daily.rules, daily.mode));
        card.figure = resultOfDay(records, today);
        card.drawDetails = [records, help = card.help](Canvas& canvas, const Rect& area) {
            drawChoiceCard(canvas, area, records.mode, help, &records);
        };
        return true;
    };
    return {.label = "Daily game",
            .help = fmt::format("Everyone gets the same pieces on {day}, so compare with a friend. "
                                "Play it to its end to keep your streak.",
                                fmt::arg("day", dayText(today))),
            .icon = {"#.#.#", "#####", "#ooo#", "#ooo#", "#####"},
            .open = [&context] { playDaily(context); },
            .id = "daily game",
            .note = streakNote(days, today),
            .complete = addResults};
}

} // namespace kickwell::app
