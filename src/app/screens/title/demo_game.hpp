#pragma once

#include "app/ui/well_view.hpp"
#include "bot/opponent.hpp"
#include "match/game.hpp"

namespace kickwell::app {

/// The bot's endless game on the title. It runs on the canvas's ambient time, and so stands still
/// whenever the city does.
class DemoGame {
public:
    DemoGame(std::shared_ptr<const Ruleset> rules, std::uint64_t seed);

    [[nodiscard]] const Game& game() const { return game_; }

    /// Plays on, and draws the well in the middle of `area`.
    void draw(Canvas& canvas, const Rect& area);

private:
    void playUntil(double seconds, Time now);

    std::unique_ptr<bot::Opponent> bot_;
    Game game_;
    WellView well_;
    std::optional<double> playedUntil_;
};

} // namespace kickwell::app
