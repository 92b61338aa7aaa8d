#include "app/screens/results/match_results.hpp"

#include "app/render/words.hpp"
#include "app/ui/callouts.hpp"
#include "app/ui/hud.hpp"
#include "app/ui/versus/face.hpp"
#include "app/ui/versus/scoreboard.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <tuple>

namespace kickwell::app {
namespace {

constexpr float tallestMatchRow = 40;
constexpr float lowestMatchRow = 20;
constexpr float matchCaptionHeight = 26;

struct MatchColumn {
    std::string_view caption;
    float share = 1; ///< Of the table's width.
    Align align = Align::Right;
};

struct MatchRow {
    std::vector<std::string> cells;
    bool isOwn = false;
    const Face* face = nullptr; ///< Stands before the second cell, which is a name.
    Mood mood = Mood::Calm;
};

const Face* faceIn(const Recorder& recorder, int seat) {
    FaceDealer dealer;
    const Face* face = nullptr;
    for (int each = 0; each <= seat; ++each) {
        const Entrant& who = recorder.entrant(each);
        face = &dealer.next(who.isBot, who.botLevel);
    }
    return face;
}

Vec anchorIn(const Rect& cell, Align align) {
    return align == Align::Left ? cell.leftMiddle() : cell.rightMiddle();
}

void drawMatchRow(Canvas& canvas, Rect area, std::span<const MatchColumn> columns,
                  const MatchRow& row) {
    const ThemeColors& colors = canvas.colors();
    if (row.isOwn)
        canvas.roundedFill(area.inset(-8, 1), std::min(4.F, canvas.theme().cornerRadius),
                           faded(colors.accent, 0.14F));
    const float width = area.width;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        Rect cell = area.cutLeft(width * columns[index].share);
        const bool isName = index == 1;
        if (isName && row.face != nullptr) {
            const float side = std::min(32.F, cell.height - 3);
            drawFace(canvas, cell.cutLeft(side), *row.face, row.mood);
            cell.cutLeft(7);
        }
        TextStyle style{.size = area.height < 26 ? 14.F : 16.F,
                        .color = index == 0 ? colors.muted : colors.text,
                        .bold = isName,
                        .align = columns[index].align,
                        .tabular = !isName};
        shrinkToFit(canvas, row.cells[index], style, cell.width - 2);
        canvas.text(row.cells[index], anchorIn(cell, style.align), style);
    }
}

/// If not all rows fit, the last are shown.
void drawMatchTable(Canvas& canvas, const Rect& area, std::span<const MatchColumn> columns,
                    std::span<const MatchRow> rows) {
    drawPanel(canvas, area);
    Rect inside = area.inset(18, 10);
    Rect captions = inside.cutTop(matchCaptionHeight);
    for (const MatchColumn& column : columns)
        drawCaption(canvas, column.caption,
                    anchorIn(captions.cutLeft(inside.width * column.share), column.align),
                    column.align);
    rows =
        rows.last(std::min(rows.size(), static_cast<std::size_t>(inside.height / lowestMatchRow)));
    const float height =
        std::min(tallestMatchRow, inside.height / std::max(1.F, static_cast<float>(rows.size())));
    for (const MatchRow& row : rows) drawMatchRow(canvas, inside.cutTop(height), columns, row);
}

std::vector<MatchRow> placeRows(const Recorder& recorder, const PlayerNames& names) {
    const Game& game = recorder.game();
    const std::vector<int> places = matchPlaces(game);
    std::vector<int> seats(places.size());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::stable_sort(seats, {}, [&places](int seat) { return places[seat]; });
    std::vector<MatchRow> rows;
    for (const int seat : seats) {
        const Statistics& counts = game.lane(seat).statistics();
        const float own = Seconds{playTimeOf(game, seat)}.count();
        rows.push_back({{fmt::to_string(places[seat]), names[seat],
                         fmt::to_string(game.referee().winsOf(seat)), groupedDigits(counts.attack),
                         rateText(counts.attack, own / 60, 1), rateText(counts.pieces, own)},
                        seat == 0,
                        faceIn(recorder, seat),
                        game.winner() == seat ? Mood::Happy : Mood::Calm});
    }
    return rows;
}

std::vector<MatchRow> roundRows(const Game& game, const PlayerNames& names) {
    std::vector<MatchRow> rows;
    for (const RoundResult& round : game.roundResults())
        rows.push_back(
            {{fmt::to_string(round.number), round.winner ? names[*round.winner] : "Draw",
              clockText(round.time, 0),
              game.players() > 2 ? fmt::to_string(round.places[0])
                                 : fmt::format("{own} – {other}", fmt::arg("own", round.attacks[0]),
                                               fmt::arg("other", round.attacks[1]))},
             round.winner == 0});
    return rows;
}

/// A name under its face.
void drawContender(Canvas& canvas, Rect area, const Recorder& recorder, const PlayerNames& names,
                   int seat) {
    const Game& game = recorder.game();
    const ThemeColors& colors = canvas.colors();
    const bool hasWon = game.winner() == seat;
    const int handicap = game.setup().handicaps[seat];
    area = area.centered({area.width, handicap > 0 ? 120.F : 102.F});
    if (handicap > 0)
        canvas.text(
            fmt::format("Took {share}% of attacks", fmt::arg("share", percentTaken(handicap))),
            area.cutBottom(18).center(), {13, colors.muted, false, Align::Center, area.width});
    TextStyle style{20, hasWon ? colors.accent : colors.text, true, Align::Center};
    shrinkToFit(canvas, names[seat], style, area.width);
    canvas.text(names[seat], area.cutBottom(30).center(), style);
    drawFace(canvas, area, *faceIn(recorder, seat), hasWon ? Mood::Happy : Mood::Out);
}

} // namespace

std::vector<int> matchPlaces(const Game& game) {
    const auto standingOf = [&game](int seat) {
        int sum = 0;
        for (const RoundResult& round : game.roundResults()) sum += round.places[seat];
        return std::tuple{game.referee().forfeits().test(seat), -game.referee().winsOf(seat), sum};
    };
    std::vector<int> places(game.players(), 1);
    for (int seat = 0; seat < game.players(); ++seat)
        for (int other = 0; other < game.players(); ++other)
            if (standingOf(other) < standingOf(seat)) ++places[seat];
    return places;
}

std::string matchRecordText(const Game& game, const MatchScore& score) {
    const char* usual = game.players() > 2
                            ? "Your record against these bots: {won} won, {lost} lost"
                            : "Your record against this bot: {won} won, {lost} lost";
    return fmt::format(fmt::runtime(game.setup().hasHandicap()
                                        ? "Your record with this handicap: {won} won, {lost} lost"
                                        : usual),
                       fmt::arg("won", score.won), fmt::arg("lost", score.lost));
}

void drawMatchVerdict(Canvas& canvas, const Rect& area, const Recorder& recorder,
                      const PlayerNames& names, const std::string& remarks) {
    const Game& game = recorder.game();
    const ThemeColors& colors = canvas.colors();
    const bool isOwnWin = game.winner() == 0;
    drawPanel(canvas, area, isOwnWin ? std::optional{colors.accent} : std::nullopt);
    Rect inside = area.inset(18, 12);
    const TextStyle remarksStyle{15, colors.muted, false, Align::Center};
    if (!remarks.empty())
        canvas.paragraph(remarks,
                         inside.cutBottom(std::min(
                             66.F, canvas.paragraphHeight(remarks, inside.width, remarksStyle))),
                         remarksStyle);

    const bool isDuel = game.players() == 2;
    const std::vector<int> places = matchPlaces(game);
    const auto rival =
        static_cast<int>(std::min_element(places.begin() + 1, places.end()) - places.begin());
    const float side = inside.width * 0.3F;
    drawContender(canvas, inside.cutLeft(side), recorder, names, 0);
    drawContender(canvas, inside.cutRight(side), recorder, names, rival);
    const std::string figure =
        isDuel ? fmt::format("{own} – {other}", fmt::arg("own", game.referee().winsOf(0)),
                             fmt::arg("other", game.referee().winsOf(1)))
               : fmt::format("{place} of {players}", fmt::arg("place", places[0]),
                             fmt::arg("players", game.players()));
    TextStyle style = calloutStyle(canvas, 76, isOwnWin ? colors.accent : colors.text);
    style.align = Align::Center;
    shrinkToFit(canvas, figure, style, inside.width - 8);
    inside = inside.centered({inside.width, style.size + 20});
    drawCaption(canvas, isDuel ? "Rounds" : "Place", inside.cutTop(20).center(), Align::Center);
    canvas.text(figure, inside.center(), style);
}

void drawMatchTables(Canvas& canvas, Rect area, const Recorder& recorder,
                     const PlayerNames& names) {
    constexpr std::array<MatchColumn, 6> placeColumns{{{"#", 0.06F, Align::Left},
                                                       {"Player", 0.33F, Align::Left},
                                                       {"Wins", 0.11F},
                                                       {"Attack", 0.17F},
                                                       {"APM", 0.14F},
                                                       {"Pieces/s", 0.19F}}};
    const Game& game = recorder.game();
    const std::array<MatchColumn, 4> roundColumns{
        {{"Round", 0.22F, Align::Left},
         {"Winner", 0.34F, Align::Left},
         {"Time", 0.18F},
         {game.players() > 2 ? "Place" : "Attack", 0.26F}}};
    const std::vector<MatchRow> places = placeRows(recorder, names);
    const std::vector<MatchRow> rounds = roundRows(game, names);
    drawMatchTable(canvas, area.cutLeft(area.width * 0.57F), placeColumns, places);
    area.cutLeft(16);
    drawMatchTable(canvas, area, roundColumns, rounds);
}

} // namespace kickwell::app
