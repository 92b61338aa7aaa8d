#include "app/ui/game_view.hpp"

#include "app/render/words.hpp"
#include "app/ui/hud.hpp"
#include "app/ui/versus/garbage_meter.hpp"
#include "app/ui/widgets.hpp"
#include "match/counters.hpp"
#include "match/judge.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kickwell::app {
namespace {

constexpr std::chrono::milliseconds goBannerTime{500};
constexpr float duelScoreWidth = 140;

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
    sight.sectionLevels = game.setup().mode.sectionLevels;
    addGoal(sight, lane);
    if (hasStopped(game, seat))
        sight.ending =
            isWinner(game, seat) || lane.outcome() == Outcome::Won ? Ending::Won : Ending::Lost;
    return sight;
}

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

/// The seat whose board comes at this place in the picture, counted from the left.
int seatShownAt(int place, const Game& game, const GameLabels& labels) {
    return (labels.firstSeat + place) % game.players();
}

Rect plateAbove(const BoardLayout& board, float top, Vec size) {
    return {board.well.center().x - size.x / 2, top - size.y, size.x, size.y};
}

/// Between two boards that face each other, or else at the end of the own name's row.
Rect duelScorePlace(const Rect& area, const SeatPlace& own, bool isStacked) {
    const float x = isStacked ? std::min(own.meter.right(), own.namePlate.right())
                              : area.center().x - duelScoreWidth / 2;
    return {x, own.namePlate.y, duelScoreWidth, namePlateHeight};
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
    const float room = std::max(layout.well.width * 0.92F, std::min(size * 3, 13 * layout.cell));
    style.size = std::floor(size * std::min(1.F, room / canvas.textWidth(text, style)));
    canvas.text(text, layout.well.center() - Vec{0, layout.well.height / 8}, style);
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
    if (game.players() > 1) match_.notice(game, now);
    for (int seat = 0; seat < game.players(); ++seat) {
        players_[seat].notice(game.events(seat), game.engine(seat), now,
                              game.players() > 1 ? Tally::Attack : Tally::Points);
        if (!hasStopped_[seat]) stoppedAt_[seat] = now;
        hasStopped_[seat] = hasStopped(game, seat);
    }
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
    if (game.players() > 1) {
        drawMatch(canvas, area, game, labels);
        return;
    }
    Rect own = area;
    cutModeNotes(canvas, own, game.lane());
    drawLarge(canvas, own, game, labels, 0, soloStats(canvas, game, log_, labels.coaching));
}

void GameView::drawMatch(Canvas& canvas, const Rect& area, const Game& game,
                         const GameLabels& labels) {
    const MatchLayout layout =
        layOutMatch(canvas, area, game.rules(), game.players(), labels.ownSeats);
    const bool areAllLarge = layout.small.empty();
    const bool isFaceToFace = areAllLarge && !layout.isStacked;
    // The score of two large boards stands among the names.
    const float scoreRoom = duelScoreWidth * (layout.isStacked ? 2 : 1);
    std::vector<SeatPlace> places(game.players());
    for (int index = 0; index < std::ssize(layout.large); ++index) {
        const int seat = seatShownAt(index, game, labels);
        Rect own = belowNamePlate(layout.large[index]);
        const float top = own.y;
        cutModeNotes(canvas, own, game.lane(seat));
        SideStats stats = rivalStats(canvas, game, seat);
        // Meters face the opponents, so that an attack crosses no stack.
        stats.meter = isFaceToFace && index == 1 ? MeterSide::Left : MeterSide::Right;
        const BoardLayout board = drawLarge(canvas, own, game, labels, seat, stats);
        places[seat] = {
            board, HudView::meterOf(own, board, stats),
            plateAbove(board, own.y > top ? top : HudView::topOf(own, board, game.rules(), stats),
                       {own.width - (areAllLarge ? scoreRoom : 20), namePlateHeight}),
            true};
    }
    drawSmall(canvas, layout, game, labels, places);
    const Rect scoreboard = areAllLarge
                                ? duelScorePlace(area, places[labels.firstSeat], layout.isStacked)
                                : layout.scoreboard;
    canvas.nextLayer();
    match_.draw(canvas, game, {labels.names, labels.faces, labels.firstSeat}, places, scoreboard);
}

BoardLayout GameView::drawLarge(Canvas& canvas, const Rect& area, const Game& game,
                                const GameLabels& labels, int seat, const SideStats& stats) {
    const BoardLayout layout =
        players_[seat].draw(canvas, area, game.engine(seat), stats, sightOf(game, seat));
    canvas.nextLayer();
    if (labels.isResuming && !hasStopped(game, seat))
        drawBannerText(canvas, layout, "Ready", 44, canvas.colors().text, 1, 1);
    else
        drawBanner(canvas, layout, game, seat);
    if (!labels.outNote.empty()) drawOutNote(canvas, layout, labels.outNote);
    return layout;
}

void GameView::drawSmall(Canvas& canvas, const MatchLayout& layout, const Game& game,
                         const GameLabels& labels, std::span<SeatPlace> places) {
    if (layout.small.empty()) return;
    int index = static_cast<int>(layout.large.size());
    for (const SmallPlace& place : layout.small) {
        const int seat = seatShownAt(index++, game, labels);
        const BoardLayout board =
            players_[seat].drawSmall(canvas, place.board, game.engine(seat), sightOf(game, seat));
        places[seat] = {board, meterBeside(board, smallMeterWidth, false), place.namePlate};
    }
    canvas.nextLayer();
    for (int seat = 0; seat < game.players(); ++seat)
        if (!places[seat].isLarge && hasStopped(game, seat))
            drawOutcome(canvas, places[seat].board, game, seat, 20);
}

void GameView::drawOutcome(Canvas& canvas, const BoardLayout& layout, const Game& game, int seat,
                           float size) const {
    const ThemeColors& colors = canvas.colors();
    const float arrived = canvas.progress(stoppedAt_[seat], Seconds{0.25F});
    const Banner banner =
        game.players() == 1 ? Banner{outcomeTitle(game)} : bannerOfRival(game, seat);
    const bool isKnockout = game.players() > 1 && game.lane(seat).outcome() == Outcome::Lost;
    const Color usual = isKnockout ? colors.danger : colors.text;
    drawBannerText(canvas, layout, banner.title, isKnockout ? size * 2 : size,
                   isWinner(game, seat) ? colors.accent : usual, arrived, arrived);
    BoardLayout lower = layout;
    lower.well.y += size * 1.3F;
    if (!banner.detail.empty())
        drawBannerText(canvas, lower, banner.detail, std::max(14.F, size / 2), colors.text, arrived,
                       1);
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
