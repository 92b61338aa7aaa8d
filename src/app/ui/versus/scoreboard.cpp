#include "app/ui/versus/scoreboard.hpp"

#include "app/ui/callouts.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kickwell::app {
namespace {

constexpr int mostRoundMarks = 5;

bool isAtMatchPoint(const Game& game, int seat) {
    return game.roundsToWin() > 1 && !game.isFinished() && !game.referee().forfeits()[seat] &&
           game.referee().winsOf(seat) == game.roundsToWin() - 1;
}

/// Returns their width.
float drawRoundMarks(Canvas& canvas, Rect row, const Game& game, int seat) {
    const ThemeColors& colors = canvas.colors();
    const int wins = game.referee().winsOf(seat);
    const int all = game.roundsToWin();
    const float pitch = row.height;
    if (all > mostRoundMarks || pitch * static_cast<float>(all) > row.width)
        return canvas.text(
            fmt::format("{wins} / {all}", fmt::arg("wins", wins), fmt::arg("all", all)),
            row.leftMiddle(),
            {12, wins > 0 ? colors.accent : colors.muted, true, Align::Left, row.width});
    for (int round = 0; round < all; ++round) {
        const Vec at = row.cutLeft(pitch).center() - Vec{pitch * 0.1F, 0};
        const bool isWon = round < wins;
        canvas.disc(at, pitch * (isWon ? 0.4F : 0.22F),
                    isWon ? colors.accent : faded(colors.muted, 0.6F));
    }
    return pitch * static_cast<float>(all);
}

void drawStakes(Canvas& canvas, const Rect& row, const Game& game) {
    int poised = 0;
    for (int seat = 0; seat < game.players(); ++seat) poised += isAtMatchPoint(game, seat) ? 1 : 0;
    if (poised == 0) {
        drawCaption(canvas,
                    fmt::format("First to {rounds}", fmt::arg("rounds", game.roundsToWin())),
                    row.center(), Align::Center, row.width);
        return;
    }
    const std::string_view text = poised == game.players() ? "Final round" : "Match point";
    TextStyle style = calloutStyle(canvas, 14, canvas.colors().onAccent);
    style.align = Align::Center;
    drawTag(canvas, row.centered({canvas.textWidth(text, style) + 26, 19}), canvas.colors().accent);
    canvas.text(text, row.center(), style);
}

void drawDuelScore(Canvas& canvas, const Rect& row, const Game& game, int leftSeat, Time scoredAt) {
    const ThemeColors& colors = canvas.colors();
    canvas.fill(row.centered({10, 3}), colors.muted);
    for (const int seat : {0, 1}) {
        const int wins = game.referee().winsOf(seat);
        const bool hasScored = game.status() != Game::Status::Playing && game.roundWinner() == seat;
        TextStyle style =
            calloutStyle(canvas, wins < 10 ? 38 : 32,
                         hasScored || isAtMatchPoint(game, seat) ? colors.accent : colors.text);
        style.align = Align::Center;
        if (hasScored)
            style.scale =
                1 + 0.7F * canvas.look().motion() * (1 - canvas.motion(scoredAt, Seconds{0.4F}));
        canvas.text(fmt::to_string(wins), row.center() + Vec{seat == leftSeat ? -33.F : 31.F, 0},
                    style);
    }
}

} // namespace

int percentTaken(int handicap) { return 100 * (fullHandicap - handicap) / fullHandicap; }

void drawNamePlate(Canvas& canvas, const Rect& area, const Game& game, int seat,
                   const NamePlate& plate) {
    const ThemeColors& colors = canvas.colors();
    const bool isSmall = area.height < 40;
    const int handicap = game.setup().handicaps[seat];
    const std::string note =
        handicap == 0 ? ""
                      : fmt::format(fmt::runtime(isSmall ? "{share}%" : "Takes {share}%"),
                                    fmt::arg("share", percentTaken(handicap)));
    const bool hasMarks = game.players() > 2 && game.roundsToWin() > 1;
    const float side = plate.face == nullptr ? 0 : std::min(area.height - 4, area.width * 0.3F);
    const float gap = side * 0.22F;

    TextStyle style{isSmall ? 14.F : 22.F, plate.isOwn ? colors.accent : colors.text, true};
    const TextStyle noteStyle{isSmall ? 11.F : 13.F, colors.muted, true};
    const float room = std::max(1.F, area.width - side - gap);
    shrinkToFit(canvas, plate.name, style, room);
    const float markSize = isSmall ? 12 : 16;
    const float below =
        (hasMarks ? markSize * static_cast<float>(std::min(game.roundsToWin(), mostRoundMarks)) + 4
                  : 0) +
        canvas.textWidth(note, noteStyle);
    const float width = std::min(room, std::max(below, canvas.textWidth(plate.name, style)));
    Rect rest = area.centered({side + gap + width, area.height});
    if (plate.face != nullptr) {
        const Canvas::Scope scope{canvas};
        const Rect place = rest.cutLeft(side);
        const float jolt =
            canvas.look().motion() * (1 - canvas.motion(plate.moodSince, Seconds{0.25F}));
        if (plate.mood != Mood::Calm && jolt > 0)
            canvas.transform({.angle = plate.mood == Mood::Hurt ? 0.3F * jolt : 0,
                              .scale = 1 + 0.2F * jolt,
                              .pivot = place.center()});
        drawFace(canvas, place, *plate.face, plate.mood);
        rest.cutLeft(gap);
    }
    if (below > 0) {
        rest = rest.centered({rest.width, style.size + markSize + 4});
        Rect row = rest.cutBottom(markSize);
        if (hasMarks) row.cutLeft(drawRoundMarks(canvas, row, game, seat) + 4);
        if (row.width + 4 >= canvas.textWidth(note, noteStyle))
            canvas.text(note, row.leftMiddle(), noteStyle);
    }
    canvas.text(plate.name, rest.leftMiddle(), style);
}

void drawScoreboard(Canvas& canvas, Rect area, const Game& game, int leftSeat, Time scoredAt) {
    if (game.players() == 2) {
        drawStakes(canvas, area.cutBottom(19), game);
        drawDuelScore(canvas, area, game, leftSeat, scoredAt);
        return;
    }
    int left = 0;
    for (int seat = 0; seat < game.players(); ++seat)
        left += game.lane(seat).outcome() == Outcome::Lost ? 0 : 1;
    area = area.centered({330, area.height});
    drawStakes(canvas, area.cutRight(area.width * 0.38F), game);
    TextStyle style = calloutStyle(canvas, 20, canvas.colors().text);
    style.align = Align::Center;
    const std::string text = fmt::format("Round {round} · {left} left",
                                         fmt::arg("round", game.round()), fmt::arg("left", left));
    shrinkToFit(canvas, text, style, area.width);
    canvas.text(text, area.center(), style);
}

} // namespace kickwell::app
