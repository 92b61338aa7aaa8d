#pragma once

#include "app/ui/player_view.hpp"
#include "match/game.hpp"

#include <array>
#include <string>

namespace kickwell::app {

/// The countdown shows one number for each of these.
inline constexpr std::chrono::milliseconds countdownBeat{600};

/// What a scene adds to the picture of a game.
struct GameLabels {
    std::array<std::string, maxSeats> names;
    std::vector<Stat> extraStats; ///< For a single player.
    bool isResuming = false;
};

/// A whole game, played or watched: one board or two, their figures, the countdown and the outcome.
class GameView {
public:
    /// Call after every tick.
    void notice(const Game& game, Time now);

    /// Ends all effects, as after a jump in time.
    void reset() { *this = {}; }

    void draw(Canvas& canvas, const Rect& area, const Game& game, const GameLabels& labels);

private:
    void drawBanner(Canvas& canvas, const BoardLayout& layout, const Game& game, int seat) const;

    std::array<PlayerView, maxSeats> players_;
    Game::Status status_ = Game::Status::Playing;
    Time statusChangedAt_;
};

/// The number that the countdown shows; 0 once the game has begun.
[[nodiscard]] int countdownNumber(const Game& game);

/// The level to show: a game that is won does not go on to the one after its last.
[[nodiscard]] int shownLevel(const Game& game);

/// The backdrop that goes with a game's level.
[[nodiscard]] int stageOf(const Engine& engine);

/// "Complete", "Time", "Block out": how a single player's game ended.
[[nodiscard]] std::string outcomeTitle(const Game& game);

} // namespace kickwell::app
