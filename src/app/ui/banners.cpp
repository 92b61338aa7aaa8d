#include "app/ui/banners.hpp"

#include "app/render/effect_pen.hpp"
#include "app/render/words.hpp"
#include "app/ui/callouts.hpp"
#include "app/ui/widgets.hpp"
#include "engine/editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace kickwell::app {
namespace {

constexpr std::chrono::milliseconds goBannerTime{500};
constexpr Seconds outcomeArrival{0.25F};
constexpr float readySize = 44;
constexpr float countdownSize = 120;

/// What is written over a well that has stopped.
struct Banner {
    std::string title;
    std::string detail;
};

/// The referee gives places only when the round is over.
int placeOnGoingOut(const Game& game, int seat) {
    int place = 1;
    for (int other = 0; other < game.players(); ++other)
        if (game.lane(other).outcome() != Outcome::Lost ||
            game.lane(other).timePlayed() > game.lane(seat).timePlayed())
            ++place;
    return place;
}

Banner bannerOfRival(const Game& game, int seat) {
    const Lane& lane = game.lane(seat);
    if (lane.hasForfeited() || game.referee().forfeits()[seat]) return {"Gave up"};
    if (isWinner(game, seat)) return {game.isFinished() ? "Winner" : "Round won"};
    const int place = game.referee().placeOf(seat);
    if (place == 1) return {"Draw"};
    if (lane.outcome() == Outcome::Won && place == 0) return {"Finished"};
    Banner banner{lane.outcome() == Outcome::Lost ? "K.O." : "Beaten"};
    if (game.players() > 2)
        banner.detail = fmt::format(
            "Place {place}", fmt::arg("place", place > 0 ? place : placeOnGoingOut(game, seat)));
    else if (const auto reason = lane.engine().over(); reason && game.players() == 2)
        banner.detail = gameOverTitle(*reason);
    return banner;
}

Banner bannerOfSolo(const Game& game, const RecordNotes& records) {
    if (game.status() != Game::Status::Lost) return {outcomeTitle(game), records.result};
    const std::optional<GameOver> reason = game.engine().over();
    return {"Game over", std::string{reason ? gameOverTitle(*reason) : ""}};
}

Vec bannerPlaceIn(const BoardLayout& layout) {
    return layout.well.center() - Vec{0, layout.well.height / 8};
}

/// Of `size`, or as much of it as the well has room for.
TextStyle bannerStyle(Canvas& canvas, const BoardLayout& layout, std::string_view text, float size,
                      Color color) {
    TextStyle style = calloutStyle(canvas, size, color);
    style.align = Align::Center;
    style.edge = opaque(canvas.colors().well);
    const float room = std::max(layout.well.width * 0.92F, std::min(size * 3, 13 * layout.cell));
    style.size = std::floor(size * std::min(1.F, room / canvas.textWidth(text, style)));
    return style;
}

/// It shrinks to its size while `arrived` goes from 0 to 1.
void drawBannerText(Canvas& canvas, const BoardLayout& layout, std::string_view text, float size,
                    Color color, float arrived = 1) {
    TextStyle style = bannerStyle(canvas, layout, text, size, color);
    style.scale = 1 + 0.4F * canvas.look().motion() * (1 - easedOut(arrived));
    canvas.text(text, bannerPlaceIn(layout), style);
}

/// A winner's title, on a ribbon that unrolls across the well.
void drawRibbon(Canvas& canvas, const BoardLayout& layout, std::string_view text, float size,
                float arrived) {
    TextStyle style = bannerStyle(canvas, layout, text, size, canvas.colors().onAccent);
    style.edge = {0, 0, 0, 0};
    const Vec at = bannerPlaceIn(layout);
    const float width = std::max(layout.well.width, canvas.textWidth(text, style)) + size * 0.6F;
    const float unrolled = 1 - canvas.look().motion() * (1 - easedOut(arrived));
    drawTag(canvas, Rect{at.x, at.y, 0, 0}.inset(-width * unrolled / 2, -size * 0.72F),
            canvas.colors().accent);
    canvas.text(text, at, style);
}

void drawNewBestTag(Canvas& canvas, Vec at, Time since) {
    constexpr std::string_view text = "New best";
    TextStyle style = calloutStyle(canvas, 19, canvas.colors().onAccent);
    style.align = Align::Center;
    const Canvas::Scope scope{canvas};
    canvas.transform({.scale = popScale(canvas, since, 0.4F), .pivot = at});
    drawTag(canvas, Rect{at.x, at.y, 0, 0}.inset(-canvas.textWidth(text, style) / 2 - 17, -15),
            canvas.colors().good);
    canvas.text(text, at, style);
}

/// Above the countdown's number. What has no room there is left out, the last line first.
void drawBriefing(Canvas& canvas, const BoardLayout& layout, const Game& game,
                  const RecordNotes& records) {
    constexpr float titleHeight = 38;
    constexpr float bestHeight = 28;
    const Mode& mode = game.setup().mode;
    const ThemeColors& colors = canvas.colors();
    Rect room = layout.well.inset(12, 8);
    room.height = bannerPlaceIn(layout).y - countdownSize * 0.55F - room.y;
    if (room.height < titleHeight || room.width < 100) return;

    const bool hasRounds = game.players() > 1 && game.roundsToWin() > 1;
    const std::string title =
        hasRounds ? fmt::format("Round {round}", fmt::arg("round", game.round())) : mode.name;
    const std::string_view goal = game.players() == 1 ? mode.description : std::string_view{};
    const TextStyle goalStyle{.size = 14, .color = colors.text, .align = Align::Center};
    const float best =
        records.best.empty() || room.height < titleHeight + bestHeight ? 0 : bestHeight;
    float goalHeight = goal.empty() ? 0 : canvas.paragraphHeight(goal, room.width, goalStyle);
    if (titleHeight + best + goalHeight > room.height) goalHeight = 0;
    room = room.cutBottom(std::min(room.height, titleHeight + best + goalHeight + 12));

    TextStyle style = calloutStyle(canvas, 26, colors.accent);
    style.align = Align::Center;
    shrinkToFit(canvas, title, style, room.width);
    canvas.text(title, room.cutTop(titleHeight).center(), style);
    canvas.paragraph(goal, room.cutTop(goalHeight), goalStyle);
    if (best > 0)
        canvas.text(fmt::format("Best {figure}", fmt::arg("figure", records.best)),
                    room.cutTop(best).center(), {16, colors.good, true, Align::Center, room.width});
}

} // namespace

bool hasStopped(const Game& game, int seat) {
    return game.status() != Game::Status::Playing ||
           game.lane(seat).outcome() != Outcome::Unfinished;
}

bool isWinner(const Game& game, int seat) {
    if (game.players() == 1) return game.status() == Game::Status::Won;
    if (game.status() == Game::Status::BetweenRounds) return game.roundWinner() == seat;
    return game.winner() == seat;
}

int countdownNumber(const Game& game) {
    const Ticks now = game.now();
    if (now >= 0) return 0;
    return static_cast<int>(timeOf(game.rules(), -now - 1) / countdownBeat) + 1;
}

std::string outcomeTitle(const Game& game) {
    if (game.status() == Game::Status::Lost) {
        // Stored placements do not tell the reason.
        const std::optional<GameOver> reason = game.engine().over();
        return std::string{reason ? gameOverTitle(*reason) : "Game over"};
    }
    return game.lane().isTimeUp() && game.lane().phase() == nullptr ? "Time is up" : "Complete";
}

void drawCountdown(Canvas& canvas, const BoardLayout& layout, const Game& game, int seat,
                   const RecordNotes& records) {
    const Ruleset& rules = game.rules();
    if (const int number = countdownNumber(game); number > 0) {
        if (timeOf(rules, game.setup().countdown) < countdownBeat) {
            drawReady(canvas, layout);
            return;
        }
        drawBriefing(canvas, layout, game, records);
        const auto left = timeOf(rules, -game.now() - 1) % countdownBeat;
        drawBannerText(canvas, layout, fmt::to_string(number), countdownSize, canvas.colors().text,
                       4 * (1 - Seconds{left} / countdownBeat));
        return;
    }
    const float gone = Seconds{timeOf(rules, game.now())} / goBannerTime;
    if (gone >= 1 || game.setup().countdown == 0) return;
    // The game is on, so a stack that reaches the word, and the ghost on it, must show through.
    const bool isOverStack =
        2 * (stateOf(game.engine(seat)).board.bits().stackHeight() + 2) > rules.board.height;
    const Canvas::Scope scope{canvas};
    canvas.setOpacity(canvas.opacity() * (1 - gone) * (isOverStack ? opacityOverBlocks / 2 : 1));
    drawBannerText(canvas, layout, "Go", 96, canvas.colors().accent, 4 * gone);
}

void drawReady(Canvas& canvas, const BoardLayout& layout) {
    drawBannerText(canvas, layout, "Ready", readySize, canvas.colors().text);
}

void drawOutcome(Canvas& canvas, const BoardLayout& layout, const Game& game, int seat, float size,
                 Time since, const RecordNotes& records) {
    const ThemeColors& colors = canvas.colors();
    const float arrived = canvas.progress(since, outcomeArrival);
    const bool isSolo = game.players() == 1;
    const bool hasWon = isWinner(game, seat);
    const Banner banner = isSolo ? bannerOfSolo(game, records) : bannerOfRival(game, seat);
    const Canvas::Scope scope{canvas};
    canvas.setOpacity(canvas.opacity() * arrived);
    if (hasWon)
        drawRibbon(canvas, layout, banner.title, size, arrived);
    else if (!isSolo && game.lane(seat).outcome() == Outcome::Lost)
        drawBannerText(canvas, layout, banner.title, size * 2, colors.danger, arrived);
    else
        drawBannerText(canvas, layout, banner.title, size, colors.text, arrived);

    BoardLayout lower = layout;
    lower.well.y += size * (hasWon ? 1.55F : 1.2F);
    if (!banner.detail.empty())
        drawBannerText(canvas, lower, banner.detail, hasWon ? size : std::max(14.F, size / 2),
                       colors.text);
    if (records.isNewBest) drawNewBestTag(canvas, bannerPlaceIn(lower) + Vec{0, size}, since);
}

void drawOutNote(Canvas& canvas, const BoardLayout& layout, const std::string& text) {
    const TextStyle style{15, canvas.colors().text, false, Align::Center};
    const float width = std::max(150.F, layout.well.width - 48);
    Rect area = layout.well.centered({width, layout.well.height});
    area.y = layout.well.center().y + 56;
    area.height = canvas.paragraphHeight(text, width, style);
    drawPanel(canvas, area.inset(-12, -10));
    canvas.paragraph(text, area, style);
}

} // namespace kickwell::app
