#include "app/screens/online/room_panels.hpp"

#include "app/render/blocks.hpp"
#include "app/screens/title/cards.hpp"
#include "app/ui/versus/face.hpp"
#include "app/ui/widgets.hpp"
#include "base/plural.hpp"
#include "base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kickwell::app {
namespace {

constexpr int slowPing = 300;
constexpr float roomLineHeight = 20;

struct SeatStatus {
    std::string_view text;
    Color color;
    bool isSet = false; ///< It holds up no match.
};

SeatStatus statusOfMember(const ThemeColors& colors, const net::Lobby& lobby,
                          const net::Member& member) {
    if (!member.isConnected) return {"Reconnecting", colors.danger};
    if (member.botLevel > 0) return {"Bot", colors.muted, true};
    if (member.id == lobby.host) return {"Host", colors.accent, true};
    if (lobby.isPlaying) return {"In the room", colors.muted};
    return member.isReady ? SeatStatus{"Ready", colors.good, true}
                          : SeatStatus{"Not ready", colors.muted};
}

void drawReadyMark(Canvas& canvas, Vec center, bool isSet) {
    const ThemeColors& colors = canvas.colors();
    if (!isSet) {
        canvas.ring(center, 10, 2, colors.muted);
        return;
    }
    canvas.disc(center, 11, colors.good);
    canvas.line(center + Vec{-5, 0}, center + Vec{-1, 4}, 2.5F, colors.background);
    canvas.line(center + Vec{-2, 4}, center + Vec{5, -4}, 2.5F, colors.background);
}

void drawMemberSeat(Canvas& canvas, const Rect& area, const net::Client& client,
                    const net::Member& member) {
    const ThemeColors& colors = canvas.colors();
    const SeatStatus status = statusOfMember(colors, client.lobby(), member);
    drawPanel(canvas, area, member.id == client.id() ? std::optional{colors.accent} : std::nullopt);
    Rect inside = area.inset(12, 0);
    const Rect mark = inside.cutLeft(28);
    if (member.botLevel > 0)
        drawFace(canvas, mark, faceOfBot(member.botLevel), Mood::Calm);
    else
        drawReadyMark(canvas, mark.center(), status.isSet);
    inside.cutLeft(10);
    const float middle = inside.center().y;
    canvas.text(member.name, {inside.x, middle - 8},
                {17, colors.text, true, Align::Left, inside.width});
    canvas.text(status.text, {inside.x, middle + 11}, {13, status.color});
    if (member.botLevel == 0 && member.isConnected)
        canvas.text(fmt::format("{ping} ms", fmt::arg("ping", member.ping)),
                    {inside.right(), middle + 11},
                    {.size = 13,
                     .color = member.ping > slowPing ? colors.danger : colors.muted,
                     .align = Align::Right,
                     .tabular = true});
}

void drawDifferences(Canvas& canvas, Rect area, std::span<const RuleDifference> differences) {
    const ThemeColors& colors = canvas.colors();
    drawCaption(canvas,
                differences.empty()
                    ? "The usual rules"
                    : formatPlural(std::ssize(differences), "One difference from {usual}",
                                   "{count} differences from {usual}",
                                   fmt::arg("usual", usualRules().rules->name)),
                area.cutTop(24).leftMiddle(), Align::Left, area.width);
    if (differences.empty()) {
        const Ruleset& usual = *usualRules().rules;
        canvas.paragraph(fmt::format("Nothing differs from {usual}. {description}",
                                     fmt::arg("usual", usual.name),
                                     fmt::arg("description", usual.description)),
                         area, {14, colors.text});
        return;
    }
    const auto rows = static_cast<std::size_t>(std::max(1.F, area.height / roomLineHeight));
    const std::size_t shown = differences.size() > rows ? rows - 1 : differences.size();
    for (const RuleDifference& each : differences.first(shown)) {
        Rect row = area.cutTop(roomLineHeight);
        const std::string value =
            each.usual.empty() ? each.value
                               : fmt::format("{value}, not {usual}", fmt::arg("value", each.value),
                                             fmt::arg("usual", each.usual));
        row.cutRight(10 + canvas.text(value, row.rightMiddle(),
                                      {14, colors.text, false, Align::Right, row.width * 0.55F}));
        canvas.text(each.label, row.leftMiddle(),
                    {14, colors.muted, false, Align::Left, row.width});
    }
    if (shown < differences.size())
        canvas.text(fmt::format("and {count} more", fmt::arg("count", differences.size() - shown)),
                    area.cutTop(roomLineHeight).leftMiddle(), {14, colors.muted});
}

} // namespace

void drawMembers(Canvas& canvas, const Rect& area, const net::Client& client) {
    const ThemeColors& colors = canvas.colors();
    std::vector<const net::Member*> players;
    std::vector<std::string> watchers;
    for (const net::Member& member : client.lobby().members) {
        if (member.watches)
            watchers.push_back(member.name);
        else
            players.push_back(&member);
    }
    Rect grid = area;
    const Rect foot = grid.cutBottom(24);
    constexpr int seatRows = maxSeats / 2;
    const Vec size{(grid.width + 8) / 2, grid.height / seatRows};
    for (int seat = 0; seat < maxSeats; ++seat) {
        const int row = seat / 2;
        const Rect place{grid.x + static_cast<float>(seat % 2) * size.x,
                         grid.y + static_cast<float>(row) * size.y, size.x - 8, size.y - 6};
        if (seat < std::ssize(players)) {
            drawMemberSeat(canvas, place, client, *players[seat]);
            continue;
        }
        canvas.roundedFill(place, canvas.theme().cornerRadius, faded(colors.panel, 0.55F));
        canvas.text("Free", place.center(), {14, faded(colors.muted, 0.7F), false, Align::Center});
    }
    if (!watchers.empty())
        canvas.text(fmt::format("Watching: {names}", fmt::arg("names", fmt::join(watchers, ", "))),
                    foot.leftMiddle() - Vec{0, 3},
                    {14, colors.text, false, Align::Left, foot.width});
}

void drawTerms(Canvas& canvas, const Rect& area, const net::Client& client,
               std::span<const RuleDifference> differences) {
    const ThemeColors& colors = canvas.colors();
    drawPanel(canvas, area);
    Rect inside = area.inset(18, 12);
    const net::Terms* terms = client.terms();
    if (terms == nullptr) {
        canvas.text("Waiting for the rules…", inside.center(),
                    {16, colors.muted, false, Align::Center});
        return;
    }
    const Mode& mode = *terms->mode.mode;
    const Ruleset& rules = *terms->rules.rules;
    Rect left = inside.cutLeft(inside.width * 0.4F);
    inside.cutLeft(18);
    drawDifferences(canvas, inside, differences);
    drawCaption(canvas,
                fmt::format(fmt::runtime(net::isRace(mode) ? "Race · first to {rounds}"
                                                           : "First to {rounds}"),
                            fmt::arg("rounds", client.lobby().settings.rounds)),
                left.cutTop(24).leftMiddle(), Align::Left, left.width);
    canvas.text(printable(mode.name), left.cutTop(28).leftMiddle(),
                {22, colors.text, true, Align::Left, left.width});
    canvas.text(printable(rules.name), left.cutTop(22).leftMiddle(),
                {16, colors.accent, true, Align::Left, left.width});
    canvas.text(factsOf(rules), left.cutTop(roomLineHeight).leftMiddle(),
                {13, colors.muted, false, Align::Left, left.width});
    if (left.height > 36) drawPieceSet(canvas, rules, left.inset(0, 4));
}

void drawRoomLog(Canvas& canvas, const Rect& area, const std::deque<RoomVisit::Line>& log) {
    const ThemeColors& colors = canvas.colors();
    if (log.empty()) return;
    drawPanel(canvas, area);
    Rect inside = area.inset(18, 8);
    const std::size_t count =
        std::min(log.size(), static_cast<std::size_t>(inside.height / roomLineHeight));
    for (std::size_t index = log.size() - count; index < log.size(); ++index)
        canvas.text(log[index].text, inside.cutTop(roomLineHeight).leftMiddle(),
                    {14, log[index].isSpeech ? colors.text : colors.muted, false, Align::Left,
                     inside.width});
}

void drawReconnecting(Canvas& canvas, const RoomVisit& visit) {
    // A board plays on for a moment, and must not be covered until it stands still.
    if (visit.isMatchOn() ? !visit.client().match()->isFrozen()
                          : visit.state() != net::Client::State::Reconnecting)
        return;
    const ThemeColors& colors = canvas.colors();
    canvas.nextLayer();
    Rect box = canvas.bounds().centered({360, 84});
    canvas.roundedFill(box, canvas.theme().cornerRadius, colors.background);
    drawPanel(canvas, box, colors.danger);
    box = box.inset(12, 14);
    canvas.text("Reconnecting…", box.cutTop(34).center(), {24, colors.text, true, Align::Center});
    canvas.text("Your place is kept for a little while.", box.center(),
                {14, colors.muted, false, Align::Center});
}

} // namespace kickwell::app
