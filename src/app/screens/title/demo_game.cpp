#include "app/screens/title/demo_game.hpp"

#include "app/render/blocks.hpp"
#include "bot/bot_opponents.hpp"

namespace kickwell::app {
namespace {

constexpr int demoBotLevel = 4;
/// The time that passes on another screen is not made up for.
constexpr double longestDemoStep = 0.25;

GameSetup demoSetup(std::shared_ptr<const Ruleset> rules, std::uint64_t seed, Handling handling) {
    GameSetup setup{.rules = std::move(rules), .seed = seed};
    setup.mode.levelUp = setup.mode.gameOver = false;
    setup.handling[0] = handling;
    return setup;
}

} // namespace

DemoGame::DemoGame(std::shared_ptr<const Ruleset> rules, std::uint64_t seed)
    : bot_(bot::makeOpponent(demoBotLevel)),
      game_(demoSetup(std::move(rules), seed, bot_->handling())) {}

void DemoGame::playUntil(double seconds, Time now) {
    const double tick = std::chrono::duration<double>{game_.rules().clock.timeOf(1)}.count();
    const double from = std::max(playedUntil_.value_or(seconds), seconds - longestDemoStep);
    const auto ticks = static_cast<int>((seconds - from) / tick);
    playedUntil_ = from + ticks * tick;
    for (int left = ticks; left > 0; --left) {
        game_.tick({bot_->inputsFor(game_.lane())});
        well_.notice(game_.events(), game_.engine(), now);
    }
}

void DemoGame::draw(Canvas& canvas, const Rect& area) {
    playUntil(canvas.ambientTime(), canvas.now());
    const BoardLayout layout = BoardLayout::fit(canvas, game_.rules(), area);
    if (canvas.look().motion() <= 0 && game_.lane().statistics().pieces == 0) {
        drawWell(canvas, layout);
        drawPieceSet(canvas, game_.rules(), layout.well.inset(layout.cell));
    } else {
        well_.draw(canvas, layout, area, game_.engine());
    }
    canvas.nextLayer();
}

} // namespace kickwell::app
