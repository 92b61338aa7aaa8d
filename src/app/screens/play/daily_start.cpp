#include "app/screens/play/daily_start.hpp"

#include "store/daily.hpp"

namespace kickwell::app {

GameStart dailyStart(Date date) {
    const DailyGame daily = dailyGameOf(dayOf(date));
    return GameStart::like({{.seed = daily.seed}, daily.rules, daily.mode, {}, date},
                           {.seed = daily.seed});
}

GameStart retryStart(Context& context, const GameStart& start) {
    GameStart next = start.again();
    const Date now = context.platform.date();
    if (next.kind != GameStart::Kind::Like || dayOf(next.model->summary().date) == dayOf(now) ||
        !isDailyGame(*next.model))
        return next;
    context.notify("A new day has begun. This is today’s daily game.");
    return dailyStart(now);
}

} // namespace kickwell::app
