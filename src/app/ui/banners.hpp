#pragma once

#include "app/render/blocks.hpp"
#include "match/game.hpp"

#include <chrono>
#include <string>

// What is written across a well before a game begins, and once it has stopped.
namespace kickwell::app {

/// The countdown shows one number for each of these.
inline constexpr std::chrono::milliseconds countdownBeat{600};

/// How a single player's game stands against their records. Any of it may be unknown.
struct RecordNotes {
    std::string best;   ///< The figure to beat.
    std::string result; ///< The same figure of this game, once it has ended.
    bool isNewBest = false;
};

[[nodiscard]] bool hasStopped(const Game& game, int seat);

/// Of the round or the game that has just ended.
[[nodiscard]] bool isWinner(const Game& game, int seat);

/// The number that the countdown shows; 0 once the game has begun.
[[nodiscard]] int countdownNumber(const Game& game);

/// "Complete", "Time", "Block out": how a single player's game ended.
[[nodiscard]] std::string outcomeTitle(const Game& game);

/// The numbers, under what the game is played for, and then "Go". It draws nothing afterwards.
void drawCountdown(Canvas& canvas, const BoardLayout& layout, const Game& game, int seat,
                   const RecordNotes& records);

void drawReady(Canvas& canvas, const BoardLayout& layout);

/// For a seat that stopped at `since`. `size` is that of the title's letters.
void drawOutcome(Canvas& canvas, const BoardLayout& layout, const Game& game, int seat, float size,
                 Time since, const RecordNotes& records = {});

/// A sentence under an outcome.
void drawOutNote(Canvas& canvas, const BoardLayout& layout, const std::string& text);

} // namespace kickwell::app
