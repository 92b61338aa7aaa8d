#include "search/solver/verify_plan.hpp"

#include "engine/editor.hpp"

namespace kickwell {
namespace {

void awaitPiece(Engine& game) {
    while (!game.piece() && !game.over()) game.tick();
}

void makeMove(Engine& game, Move move, Path& made) {
    Editor editor{game};
    if (const std::optional<Action> action = actionOf(move))
        editor.perform(*action);
    else
        editor.lower(move == Move::Down ? 1 : limits::maxRows);
    made.push_back(move);
}

/// Follows a path and locks the piece, if it ends on the step's cells.
bool followPath(Engine& game, const Path& path, SolutionStep& step) {
    const bool fallsAtOnce = fallIn(game) == Fall::Instant;
    const auto piecesBefore = stateOf(game).progress.pieces;
    const auto hasLocked = [&] { return stateOf(game).progress.pieces != piecesBefore; };
    step.path.clear();
    for (const Move move : path) {
        if (fallsAtOnce && game.piece() != game.ghost()) makeMove(game, Move::Drop, step.path);
        makeMove(game, move, step.path);
        if (hasLocked()) return false;
    }
    if (game.piece() != game.ghost()) makeMove(game, Move::Drop, step.path);
    if (!game.piece() || canonical(game.rules(), *game.piece()) != step.placement.piece)
        return false;

    step.placement.spin = stateOf(game).active.spin;
    Editor{game}.lock();
    awaitPiece(game);
    return !game.over();
}

} // namespace

Engine readyToPlay(Engine game) {
    for (std::size_t action = 0; action < actionNames.size(); ++action)
        if (stateOf(game).keys.held[action])
            Editor{game}.apply({static_cast<Action>(action), false});
    awaitPiece(game);
    return game;
}

Fall fallIn(const Engine& game) {
    return stateOf(game).overrides.gravity ? fallAt(game.rules(), game.level()) : Fall::Free;
}

Origin originIn(const Engine& game) {
    const ActivePiece& active = stateOf(game).active;
    return {active.piece, {.limitedUsed = active.limitedKicks}};
}

bool verifyStep(Engine& game, SolutionStep& step) {
    if (step.hold) Editor{game}.perform(Action::Hold);
    if (!game.piece()) return false;
    for (const Spin spin : {Spin::None, Spin::Mini, Spin::Full}) {
        const std::optional<Path> path =
            findPath(game.rules(), stateOf(game).board.bits(), originIn(game),
                     {step.placement.piece, spin}, fallIn(game));
        if (path) return followPath(game, *path, step);
    }
    return false;
}

} // namespace kickwell
