#include "app/ui/game_view.hpp"

#include "app/ui/hud.hpp"
#include "app/ui/side_panels.hpp"
#include "app/ui/versus/garbage_meter.hpp"
#include "match/counters.hpp"
#include "match/judge.hpp"

#include <algorithm>
#include <utility>

namespace kickwell::app {
namespace {

constexpr float duelScoreWidth = 140;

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

/// The seat whose board comes at this place in the picture, counted from the left.
int seatShownAt(int place, const Game& game, const GameLabels& labels) {
    return (labels.firstSeat + place) % game.players();
}

Rect plateAbove(const BoardLayout& board, float top, Vec size) {
    return {board.well.center().x - size.x / 2, top - size.y, size.x, size.y};
}

/// As `cutModeNotes`, but in a tall place they stay near the board. Returns their top, if the mode
/// has any.
std::optional<float> cutNotesOverBoard(Canvas& canvas, Rect& area, const Lane& lane,
                                       const SideStats& stats) {
    constexpr float tallestNotes = 74;
    const Ruleset& rules = lane.engine().rules();
    const float spare =
        HudView::topOf(area, HudView::fitBoard(canvas, area, rules, stats), rules, stats) - area.y;
    Rect close = area.inset(0, std::max(0.F, spare - tallestNotes / 2));
    const float top = close.y;
    cutModeNotes(canvas, close, lane);
    if (close.y == top) return std::nullopt;
    area = close;
    return top;
}

/// Between two boards that face each other, or else at the end of the own name's row.
Rect duelScorePlace(const Rect& area, const SeatPlace& own, bool isStacked) {
    const float x = isStacked ? std::min(own.meter.right(), own.namePlate.right())
                              : area.center().x - duelScoreWidth / 2;
    return {x, own.namePlate.y, duelScoreWidth, namePlateHeight};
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
        alarms_[seat].notice(game.lane(seat), now);
        if (!hasStopped_[seat]) stoppedAt_[seat] = now;
        hasStopped_[seat] = hasStopped(game, seat);
    }
}

void GameView::draw(Canvas& canvas, const Rect& area, const Game& game, const GameLabels& labels) {
    const Time now = canvas.now();
    canvas.setNow(effectTime(now));
    drawAlarms(canvas, area, game, labels);
    drawBoards(canvas, area, game, labels);
    canvas.setNow(now);
}

void GameView::drawAlarms(Canvas& canvas, const Rect& area, const Game& game,
                          const GameLabels& labels) {
    using enum EdgeAlarm::Sides;
    // In a match, the far side of the window would seem to warn the rival.
    const std::array sides{game.players() == 1 ? Both : Left, Right};
    for (int place = 0; place < std::min<int>(labels.ownSeats, std::ssize(sides)); ++place) {
        const int seat = seatShownAt(place, game, labels);
        alarms_[seat].draw(canvas, area.inset(0, area.height * 0.08F),
                           hasStopped(game, seat) ? 0 : dangerOf(game.engine(seat)), sides[place]);
    }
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
    std::vector<std::pair<Rect, SideStats>> large;
    for (int index = 0; index < std::ssize(layout.large); ++index) {
        const int seat = seatShownAt(index, game, labels);
        Rect own = belowNamePlate(layout.large[index]);
        SideStats stats = rivalStats(canvas, game, seat);
        // Meters face the opponents, so that an attack crosses no stack.
        stats.meter = isFaceToFace && index == 1 ? MeterSide::Left : MeterSide::Right;
        const std::optional<float> notesTop =
            cutNotesOverBoard(canvas, own, game.lane(seat), stats);
        const BoardLayout board = HudView::fitBoard(canvas, own, game.rules(), stats);
        places[seat] = {
            board, HudView::meterOf(own, board, stats),
            plateAbove(board, notesTop.value_or(HudView::topOf(own, board, game.rules(), stats)),
                       {own.width - (areAllLarge ? scoreRoom : 20), namePlateHeight}),
            true};
        large.emplace_back(own, std::move(stats));
    }
    drawSmall(canvas, layout, game, labels, places);
    canvas.nextLayer();
    // Attacks pass behind the stacks, previews and figures that a person must read.
    match_.drawAttacks(canvas, places, labels.firstSeat);
    canvas.nextLayer();
    for (int index = 0; const auto& [own, stats] : large)
        drawLarge(canvas, own, game, labels, seatShownAt(index++, game, labels), stats);
    const Rect scoreboard = areAllLarge
                                ? duelScorePlace(area, places[labels.firstSeat], layout.isStacked)
                                : layout.scoreboard;
    canvas.nextLayer();
    match_.draw(canvas, game, {labels.names, labels.faces, labels.firstSeat}, places, scoreboard);
}

void GameView::drawLarge(Canvas& canvas, const Rect& area, const Game& game,
                         const GameLabels& labels, int seat, const SideStats& stats) {
    ModeSight sight = sightOf(game, seat);
    sight.showsSpike = game.players() > 1 && stats.hasCallouts;
    const BoardLayout layout = players_[seat].draw(canvas, area, game.engine(seat), stats, sight);
    canvas.nextLayer();
    if (hasStopped(game, seat))
        drawOutcome(canvas, layout, game, seat, 46, stoppedAt_[seat], labels.records);
    else if (labels.isResuming)
        drawReady(canvas, layout);
    else
        drawCountdown(canvas, layout, game, seat, labels.records);
    if (!labels.outNote.empty()) drawOutNote(canvas, layout, labels.outNote);
}

void GameView::drawSmall(Canvas& canvas, const MatchLayout& layout, const Game& game,
                         const GameLabels& labels, std::span<SeatPlace> places) {
    if (layout.small.empty()) return;
    int index = static_cast<int>(layout.large.size());
    for (const SmallPlace& place : layout.small) {
        const int seat = seatShownAt(index++, game, labels);
        const BoardLayout board =
            players_[seat].drawSmall(canvas, place.board, game.engine(seat), sightOf(game, seat));
        if (place.queue.height > 0)
            drawQueueStrip(canvas, place.queue, board.well, game.engine(seat),
                           game.lane(seat).previews().size());
        places[seat] = {board, meterBeside(board, smallMeterWidth, false), place.namePlate};
    }
    canvas.nextLayer();
    for (int seat = 0; seat < game.players(); ++seat)
        if (!places[seat].isLarge && hasStopped(game, seat))
            drawOutcome(canvas, places[seat].board, game, seat, 20, stoppedAt_[seat]);
}

int chiefRivalOf(const Game& game) {
    int rival = 1;
    for (int seat = 2; seat < game.players(); ++seat)
        if (game.referee().winsOf(seat) > game.referee().winsOf(rival)) rival = seat;
    return rival;
}

} // namespace kickwell::app
