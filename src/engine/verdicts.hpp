#pragma once

#include "engine/ruleset.hpp"
#include "kickwell/events.hpp"

// What follows a lock besides its reward: garbage and the end of the game. These are pure
// functions, in the order in which the engine asks them, and the bot shares them.
namespace kickwell {

/// How many rows of waiting garbage an attack cancels. The rest of the attack is sent.
[[nodiscard]] int cancelledRows(const GarbageRules& rules, int attack, int waiting);

/// Whether a piece locked out of sight. It judges the cells that the clear left, where they have
/// come to rest.
[[nodiscard]] bool locksOut(const Ruleset& rules, const Piece& piece, const RowSet& cleared);

/// How many of the `ready` rows of garbage rise after a lock that cleared so many lines.
[[nodiscard]] int risingRows(const GarbageRules& rules, int lines, int ready);

/// Whether a stack of this height, after clears and garbage, ends the game.
[[nodiscard]] bool topsOut(const Ruleset& rules, int stackHeight);

/// Whether a piece that has just appeared ends the game. `stack` has a `fits` like `Bitboard`'s.
template <typename Stack>
[[nodiscard]] bool blocksOut(const Ruleset& rules, const Stack& stack, const Piece& piece) {
    return rules.topOut.blockOut == TopOutRules::BlockOut::AtSpawn &&
           !stack.fits(rules.shapeOf(piece), piece.at);
}

} // namespace kickwell
