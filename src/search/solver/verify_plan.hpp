#pragma once

#include "search/solver/solver.hpp"

// Plays a plan in the engine, which knows what search leaves out: the cap on resets, topping out,
// and gravity that changes with the level.
namespace kickwell {

/// A copy of the game with no key held, once its next piece is in play or it is over.
[[nodiscard]] Engine readyToPlay(Engine game);

[[nodiscard]] Fall fallIn(const Engine& game);

/// The piece in play.
[[nodiscard]] Origin originIn(const Engine& game);

/// Holds if the step says so, steers the piece to the step's cells and locks it, filling in the
/// path and the spin. Returns false if that cannot be done, or ends the game.
[[nodiscard]] bool verifyStep(Engine& game, SolutionStep& step);

} // namespace kickwell
