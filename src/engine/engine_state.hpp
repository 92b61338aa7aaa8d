#pragma once

#include "engine/board.hpp"
#include "engine/garbage.hpp"
#include "engine/piece_queue.hpp"
#include "engine/progress.hpp"
#include "engine/scoring.hpp"
#include "kickwell/engine.hpp"

#include <bitset>

namespace kickwell {

/// Raised whenever a correction makes the same inputs give a different game. Replays store it.
inline constexpr int engineRevision = 1;

enum class Phase : std::uint8_t { Countdown, Falling, Clearing, Entry, Over };

/// The player's handling with the ruleset's fixed values laid over it, in ticks.
struct TickHandling {
    Ticks das = 0;
    Ticks arr = 0;
    Ticks dasCut = 0;
    Ticks hardDropGuard = 0;
    SoftDropSpeed softDrop;
    bool irs = false;
    bool ihs = false;
};

[[nodiscard]] TickHandling resolveHandling(const Ruleset& rules, const Handling& player);

/// What the player is holding down.
struct Keys {
    std::bitset<actionNames.size()> held;
    int direction = 0;             ///< The shift key that counts: -1, 1, or 0 for none.
    std::array<Ticks, 2> charge{}; ///< Towards DAS, for left and right.
    bool softDropping = false;
    Ticks softDropWait = 0;
    Speed softDropProgress = 0;

    [[nodiscard]] bool isHeld(Action action) const { return held[indexOf(action)]; }
};

/// The piece in play and everything that ends with it.
struct ActivePiece {
    Piece piece;
    QueuedPiece dealt;
    Spin spin = Spin::None;
    bool grounded = false;
    bool shiftBlocked = false; ///< Its latest attempt to shift failed.
    int blockedDirection = 0;  ///< The way it failed to shift, if it has not moved since.
    Speed fallProgress = 0;
    Ticks lockTimer = 0;
    int lowestRow = 0;         ///< That it has reached.
    bool countsResets = false; ///< It has touched down or kicked upward since reaching that row.
    int resets = 0;
    int limitedKicks = 0;
    int turnsSinceLimitedKick = 0;
    int unpaidSoftDropRows = 0;
    Ticks softDropTicks = 0;
};

/// The values that follow from the level, looked up once each time it changes.
struct Pace {
    Speed gravity = 0;
    Speed softDrop = 0;
    Ticks lockDelay = 0;
};

/// Departures from the ruleset that a mode or the practice room asks for.
struct Overrides {
    bool levelUp = true;
    bool gravity = true;     ///< Without it a piece neither falls nor locks by itself.
    bool samePieces = false; ///< The pieces depend on the seed alone, never on timing.
};

/// Everything that changes in a game, as plain values.
struct EngineState {
    EngineOptions options;
    Overrides overrides;
    TickHandling handling;
    Pace pace;

    Ticks now = 0;
    Phase phase = Phase::Countdown;
    Ticks phaseEnd = 0;   ///< The tick in which a countdown or delay ends.
    Ticks entryDelay = 0; ///< That follows the clear in progress.
    Ticks hardDropAllowedAt = 0;
    Ticks hangsUntil = 0;
    std::optional<GameOver> over;

    Keys keys;
    ActivePiece active; ///< Meaningful while the phase is `Falling`.
    std::optional<QueuedPiece> hold;
    bool holdUsed = false;
    PieceQueue queue;

    Progress progress;
    Streak streak;
    GarbageQueue garbage;
    int garbageRows = 0; ///< How many rows at the bottom of the stack rose as garbage.
    Board board;
};

} // namespace kickwell
