#include "app/screens/replays/replay_panels.hpp"

namespace kickwell::app {
namespace {

/// A press stays lit this long, or a bot's, which lasts a tick, would never be seen.
constexpr std::chrono::milliseconds shownPressLingers{70};

struct ShownAction {
    Action action;
    std::string_view label;
};

constexpr auto shownActions = std::to_array<ShownAction>({{Action::Hold, "Hold"},
                                                          {Action::Left, "←"},
                                                          {Action::Right, "→"},
                                                          {Action::SoftDrop, "Soft"},
                                                          {Action::SonicDrop, "Sonic"},
                                                          {Action::HardDrop, "Hard"},
                                                          {Action::TurnAnticlockwise, "CCW"},
                                                          {Action::TurnClockwise, "CW"},
                                                          {Action::TurnHalf, "180"}});

bool isShownAsDown(const Playback& playback, Action action, int seat) {
    const Ticks since = playback.now() - playback.game().rules().clock.ticksIn(shownPressLingers);
    for (const TimedInput& timed : after(playback.replay().seats[seat].inputs, since)) {
        if (timed.tick > playback.now()) break;
        if (timed.input.action == action && timed.input.pressed) return true;
    }
    return playback.isHeld(action, seat);
}

void drawArrowHead(Canvas& canvas, Vec center, float direction, Color color) {
    for (const float side : {-6.F, 6.F})
        canvas.line(center + Vec{4 * direction, 0}, center + Vec{-3 * direction, side}, 2.5F,
                    color);
}

void drawSymbol(Canvas& canvas, Vec at, TransportSymbol symbol, Color color) {
    const auto bar = [&](float x, float width, float height) {
        canvas.fill({at.x + x - width / 2, at.y - height / 2, width, height}, color);
    };
    switch (symbol) {
    case TransportSymbol::Play:
        // The canvas has no triangles, so this one is a fan of lines.
        for (const float y : {-6.F, -4.F, -2.F, 0.F, 2.F, 4.F, 6.F})
            canvas.line(at + Vec{-4, y}, at + Vec{6, 0}, 2.5F, color);
        bar(-4, 2, 14);
        break;
    case TransportSymbol::Pause:
        for (const float x : {-3.5F, 3.5F}) bar(x, 4, 14);
        break;
    case TransportSymbol::PreviousPiece:
    case TransportSymbol::NextPiece: {
        const float direction = symbol == TransportSymbol::NextPiece ? 1 : -1;
        drawArrowHead(canvas, at - Vec{2 * direction, 0}, direction, color);
        bar(5.5F * direction, 2.5F, 14);
        break;
    }
    case TransportSymbol::Faster: bar(0, 2, 12); [[fallthrough]];
    case TransportSymbol::Slower: bar(0, 12, 2); break;
    }
}

} // namespace

void drawTransportButton(Canvas& canvas, const Rect& area, TransportSymbol symbol,
                         std::function<void()> onClick) {
    const ThemeColors& colors = canvas.colors();
    const bool isMain = symbol == TransportSymbol::Play || symbol == TransportSymbol::Pause;
    canvas.roundedFill(area.centered({area.width - 4, 30}), canvas.theme().cornerRadius * 0.6F,
                       isMain ? colors.accent : mixed(colors.panel, colors.line, 0.7F));
    drawSymbol(canvas, area.center(), symbol, isMain ? colors.onAccent : colors.text);
    canvas.addHotspot({area, std::move(onClick), {}});
}

void drawTimeline(Canvas& canvas, const Rect& area, const Playback& playback) {
    const Rect track = area.centered({area.width, 6});
    const float reached = track.width * static_cast<float>(playback.now()) /
                          static_cast<float>(std::max<Ticks>(1, playback.length()));
    canvas.roundedFill(track, 3, canvas.colors().line);
    if (reached > track.height)
        canvas.roundedFill({track.x, track.y, reached, track.height}, 3, canvas.colors().accent);
    canvas.roundedFill({track.x + reached - 8, track.center().y - 8, 16, 16}, 8,
                       canvas.colors().text);
}

void drawShownInputs(Canvas& canvas, const Rect& area, const Playback& playback, int seat) {
    const ThemeColors& colors = canvas.colors();
    std::vector<ShownAction> shown;
    for (const ShownAction& each : shownActions)
        if (playback.game().rules().allows(each.action)) shown.push_back(each);
    const auto count = static_cast<float>(shown.size());
    Rect row = area.centered({count * 52, 24});
    const float width = row.width / count;
    for (const auto& [action, label] : shown) {
        const Rect cap = row.cutLeft(width).inset(2, 0);
        const bool isDown = isShownAsDown(playback, action, seat);
        canvas.roundedFill(cap, canvas.theme().cornerRadius / 2,
                           isDown ? colors.accent : colors.panel);
        canvas.text(label, cap.center(),
                    {13, isDown ? colors.onAccent : colors.muted, true, Align::Center});
    }
}

} // namespace kickwell::app
