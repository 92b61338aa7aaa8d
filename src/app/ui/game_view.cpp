#include "app/ui/game_view.hpp"

#include "app/render/words.hpp"
#include "app/ui/hud.hpp"
#include "app/ui/widgets.hpp"
#include "match/counters.hpp"
#include "match/judge.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kickwell::app {
namespace {

constexpr std::chrono::milliseconds goBannerTime{500};
constexpr float smallHeadingHeight = 32;

void drawRivalHeading(Canvas& canvas, Rect area, const Game& game, int seat,
                      const std::string& name) {
    const ThemeColors& colors = canvas.colors();
    const float scale = area.height / 46;
    canvas.text(name, area.cutTop(26 * scale).center(),
                {std::round(19 * scale), colors.text, true, Align::Center, area.width});
    const int wins = game.referee().winsOf(seat);
    const float mark = 18 * scale;
    const float width = static_cast<float>(game.roundsToWin()) * mark;
    if (game.roundsToWin() > 10 || width > area.width) {
        canvas.text(towards(wins, game.roundsToWin()), area.center(),
                    {std::round(15 * scale), colors.accent, true, Align::Center});
        return;
    }
    Rect marks = area.centered({width, mark});
    for (int round = 0; round < game.roundsToWin(); ++round)
        canvas.roundedFill(marks.cutLeft(mark).inset(3 * scale), 3 * scale,
                           round < wins ? colors.accent : colors.line);
}

bool hasStopped(const Game& game, int seat) {
    return game.status() != Game::Status::Playing ||
           game.lane(seat).outcome() != Outcome::Unfinished;
}

/// Of the round or the game that has just ended.
bool isWinner(const Game& game, int seat) {
    if (game.players() == 1) return game.status() == Game::Status::Won;
    if (game.status() == Game::Status::BetweenRounds) return game.roundWinner() == seat;
    return game.winner() == seat;
}

void addGoal(ModeSight& sight, const Lane& lane) {
    const auto reach = [&sight](std::int64_t done, std::int64_t all) {
        if (all <= 0) return;
        const float share = static_cast<float>(done) / static_cast<float>(all);
        sight.progress = std::max(sight.progress.value_or(0), std::min(1.F, share));
    };
    const std::optional<ModeGarbage>& garbage = lane.setup().mode.garbage;
    if (const auto left = lane.garbageLeft(); left && garbage && garbage->total)
        reach(*garbage->total - *left, *garbage->total);
    for (const GoalPart& part : goalParts(lane)) {
        if (part.quantity == Counter::MarkedLeft) continue;
        reach(part.value, part.target);
        if (part.quantity == Counter::Lines) sight.linesLeft = part.target - part.value;
        if (part.quantity == Counter::Time)
            sight.timeLeft = std::chrono::milliseconds{part.target - part.value};
    }
    if (const auto left = lane.phaseTimeLeft()) sight.timeLeft = left;
}

ModeSight sightOf(const Game& game, int seat) {
    const Lane& lane = game.lane(seat);
    ModeSight sight{lane.previews().size(), lane.target(), lane.marks()};
    addGoal(sight, lane);
    if (hasStopped(game, seat))
        sight.ending =
            isWinner(game, seat) || lane.outcome() == Outcome::Won ? Ending::Won : Ending::Lost;
    return sight;
}

std::string bannerOfRival(const Game& game, int seat) {
    const Referee& referee = game.referee();
    if (referee.forfeits()[seat]) return "Gave up";
    if (isWinner(game, seat)) return game.isFinished() ? "Winner" : "Round won";
    const int place = referee.placeOf(seat);
    if (place == 1) return "Draw";
    if (game.players() > 2)
        return place == 0 ? "Out" : fmt::format("Place {place}", fmt::arg("place", place));
    const auto reason = game.engine(seat).over();
    return reason ? std::string{gameOverTitle(*reason)} : "Beaten";
}

float largeBoardWidth(const Rect& stage, int players, int ownSeats) {
    if (players <= 2) return stage.width / static_cast<float>(players);
    return stage.width * (ownSeats == 1 ? 0.5F : 0.37F);
}

/// Boards that stand side by side stay together in a wide window.
Rect stageIn(const Rect& area, int players) {
    return players == 1 ? area : area.centered({area.height * 2.1F, area.height});
}

/// The rows of a grid in which so many small boards come out largest.
int rowsForSmallBoards(const Rect& area, const Ruleset& rules, int count) {
    const auto cellWith = [&](int rows) {
        const int columns = (count + rows - 1) / rows;
        const float width = area.width / static_cast<float>(columns) - 28;
        const float height = area.height / static_cast<float>(rows) - smallHeadingHeight;
        return std::min(width / static_cast<float>(rules.board.width),
                        height / static_cast<float>(rules.board.height + 3));
    };
    int best = 1;
    for (int rows = 2; rows <= count; ++rows)
        if (cellWith(rows) > cellWith(best)) best = rows;
    return best;
}

/// It shrinks to its size while `arrived` goes from 0 to 1.
void drawBannerText(Canvas& canvas, const BoardLayout& layout, const std::string& text, float size,
                    Color color, float opacity, float arrived) {
    TextStyle style{.size = size,
                    .color = faded(color, opacity),
                    .bold = true,
                    .align = Align::Center,
                    .heavy = true,
                    .slanted = true,
                    .scale = 1 + 0.4F * canvas.look().motion() * (1 - easedOut(arrived)),
                    .edge = faded(opaque(canvas.colors().well), opacity)};
    const float room = std::max(layout.well.width * 0.92F, std::min(size * 3, 130.F));
    style.size = std::floor(size * std::min(1.F, room / canvas.textWidth(text, style)));
    canvas.text(text, layout.well.center() - Vec{0, layout.well.height / 8}, style);
}

} // namespace

Time GameView::effectTime(Time now) const {
    return effectTimeAtChange_ + (now - speedChangedAt_) / 100 * percent_;
}

void GameView::setSpeed(int percent, Time now) {
    effectTimeAtChange_ = effectTime(now);
    speedChangedAt_ = now;
    // Effects that ran faster would flash faster.
    percent_ = std::min(percent, 100);
}

void GameView::notice(const Game& game, Time now) {
    now = effectTime(now);
    log_.follow(game.lane());
    for (int seat = 0; seat < game.players(); ++seat) {
        players_[seat].notice(game.events(seat), game.engine(seat), now,
                              game.players() > 1 ? Tally::Attack : Tally::Points);
        if (!hasStopped_[seat]) stoppedAt_[seat] = now;
        hasStopped_[seat] = hasStopped(game, seat);
    }
}

std::vector<Rect> largeBoardAreas(const Rect& area, int players, int ownSeats) {
    Rect rest = stageIn(area, players);
    const float width = largeBoardWidth(rest, players, ownSeats);
    std::vector<Rect> areas(players <= 2 ? players : ownSeats);
    for (Rect& each : areas) each = rest.cutLeft(width);
    return areas;
}

void GameView::draw(Canvas& canvas, const Rect& area, const Game& game, const GameLabels& labels) {
    const Time now = canvas.now();
    canvas.setNow(effectTime(now));
    drawBoards(canvas, area, game, labels);
    canvas.setNow(now);
}

void GameView::drawBoards(Canvas& canvas, const Rect& area, const Game& game,
                          const GameLabels& labels) {
    const StackSight inPlay = labels.isPaused ? StackSight::Hidden : StackSight::ByAge;
    for (int seat = 0; seat < game.players(); ++seat)
        players_[seat].setSight(hasStopped(game, seat) ? StackSight::Whole : inPlay);
    const std::vector<Rect> large = largeBoardAreas(area, game.players(), labels.ownSeats);
    for (int seat = 0; seat < std::ssize(large); ++seat)
        drawLarge(canvas, large[seat], game, labels, seat);
    if (std::ssize(large) == game.players()) return;
    Rect rest = stageIn(area, game.players());
    rest.cutLeft(large.back().right() - rest.x);
    drawSmall(canvas, rest, game, labels);
}

void GameView::drawLarge(Canvas& canvas, Rect area, const Game& game, const GameLabels& labels,
                         int seat) {
    const bool isSolo = game.players() == 1;
    if (!isSolo) {
        area = area.inset(8, 0);
        drawRivalHeading(canvas, area.cutTop(46), game, seat, labels.names[seat]);
    }
    const Lane& lane = game.lane(seat);
    cutModeNotes(canvas, area, lane);
    const BoardLayout layout = players_[seat].draw(
        canvas, area, lane.engine(),
        isSolo ? soloStats(canvas, game, log_, labels.coaching) : rivalStats(canvas, game, seat),
        sightOf(game, seat));
    canvas.nextLayer();
    if (labels.isResuming && !hasStopped(game, seat))
        drawBannerText(canvas, layout, "Ready", 44, canvas.colors().text, 1, 1);
    else
        drawBanner(canvas, layout, game, seat);
}

void GameView::drawSmall(Canvas& canvas, const Rect& area, const Game& game,
                         const GameLabels& labels) {
    const int count = game.players() - labels.ownSeats;
    const int rows = rowsForSmallBoards(area, game.rules(), count);
    const int columns = (count + rows - 1) / rows;
    const Vec size{area.width / static_cast<float>(columns),
                   area.height / static_cast<float>(rows)};
    std::vector<BoardLayout> layouts;
    for (int index = 0; index < count; ++index) {
        const int seat = labels.ownSeats + index;
        const int row = index / columns;
        // A last row that is not full stands in the middle.
        const auto gaps = static_cast<float>(std::max(0, (row + 1) * columns - count));
        Rect own{area.x + (static_cast<float>(index % columns) + gaps / 2) * size.x,
                 area.y + static_cast<float>(row) * size.y, size.x, size.y};
        // However few they are, they stay smaller than the player's own.
        own = own.centered({own.width, area.height * 0.62F});
        own.cutTop(smallHeadingHeight);
        const BoardLayout& layout = layouts.emplace_back(
            players_[seat].drawSmall(canvas, own, game.engine(seat), sightOf(game, seat)));
        const float top = layout.rectOf({0, layout.rowsShown - 1}).y;
        drawRivalHeading(canvas,
                         {own.x + 2, top - smallHeadingHeight, own.width - 4, smallHeadingHeight},
                         game, seat, labels.names[seat]);
    }
    canvas.nextLayer();
    for (int index = 0; index < count; ++index) {
        const int seat = labels.ownSeats + index;
        if (hasStopped(game, seat)) drawOutcome(canvas, layouts[index], game, seat, 18);
    }
}

void GameView::drawOutcome(Canvas& canvas, const BoardLayout& layout, const Game& game, int seat,
                           float size) const {
    const float arrived = canvas.progress(stoppedAt_[seat], Seconds{0.25F});
    drawBannerText(
        canvas, layout, game.players() == 1 ? outcomeTitle(game) : bannerOfRival(game, seat), size,
        isWinner(game, seat) ? canvas.colors().accent : canvas.colors().text, arrived, arrived);
}

void GameView::drawBanner(Canvas& canvas, const BoardLayout& layout, const Game& game,
                          int seat) const {
    const ThemeColors& colors = canvas.colors();
    if (hasStopped(game, seat)) {
        drawOutcome(canvas, layout, game, seat, 46);
    } else if (const int number = countdownNumber(game); number > 0) {
        const auto left = timeOf(game.rules(), -game.now() - 1) % countdownBeat;
        const bool isBrief = timeOf(game.rules(), game.setup().countdown) < countdownBeat;
        drawBannerText(canvas, layout, isBrief ? "Ready" : fmt::to_string(number),
                       isBrief ? 44 : 120, colors.text, 1,
                       isBrief ? 1 : 4 * (1 - Seconds{left} / countdownBeat));
    } else if (const auto played = timeOf(game.rules(), game.now());
               played < goBannerTime && game.setup().countdown > 0) {
        const float gone = Seconds{played} / goBannerTime;
        drawBannerText(canvas, layout, "Go", 96, colors.accent, 1 - gone, 4 * gone);
    }
}

int chiefRivalOf(const Game& game) {
    int rival = 1;
    for (int seat = 2; seat < game.players(); ++seat)
        if (game.referee().winsOf(seat) > game.referee().winsOf(rival)) rival = seat;
    return rival;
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

} // namespace kickwell::app
