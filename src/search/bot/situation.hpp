#pragma once

#include "engine/scoring.hpp"
#include "kickwell/engine.hpp"
#include "search/placement.hpp"
#include "search/stack.hpp"

#include <optional>
#include <vector>

namespace kickwell::bot {

/// What to do with the piece in play.
struct Choice {
    bool hold = false; ///< Hold first; the placement is then that of the piece which comes out.
    Placement placement;

    friend bool operator==(const Choice&, const Choice&) = default;
};

/// All that the bot knows of a game: what a player can see, and nothing of the randomizer.
struct Situation {
    Stack stack;
    std::vector<PieceId> queue; ///< The piece in play, then the previews.
    std::optional<PieceId> hold;
    bool mayHold = true; ///< For the piece in play.
    Streak streak;
    int level = 1;
    int incoming = 0; ///< Rows on the garbage meter.
    Fall fall = Fall::Free;

    // These stay 0 under rules to which they mean nothing.
    int lostRows = 0;     ///< Of headroom, to pieces that lock before they can reach a wall.
    int garbageRows = 0;  ///< At the bottom of the stack.
    int openerPieces = 0; ///< So many more cancel twice their attack.
    Ticks now = 0;        ///< To the second, for the attack's margin.

    /// The piece that holding would bring out, if holding is allowed and that piece is known.
    [[nodiscard]] std::optional<PieceId> alternative() const;

    /// Forgets the previews beyond a game that has only so many pieces, with the one in hold.
    void limitPieces(int pieces);

    /// Plays a choice, leaving `level` and `incoming` alone.
    void play(const Ruleset& rules, const Choice& choice);

    friend bool operator==(const Situation&, const Situation&) = default;
};

/// `engine` must have a piece in play. The time between presses decides whether gravity is strong
/// enough to plan for.
[[nodiscard]] Situation situationOf(const Engine& engine, Ticks pressInterval = 1);

} // namespace kickwell::bot
