#include "scenario/puzzles/puzzle_keys.hpp"

#include "engine/editor.hpp"
#include "search/solver/verify_plan.hpp"

#include <algorithm>

namespace kickwell {
namespace {

bool isLowering(Move move) { return move == Move::Drop || move == Move::Down; }

bool isRotation(Move move) { return move <= Move::TurnHalf; }

/// The part of a path that is played down in the stack.
std::span<const Move> movesInStack(const Path& path) {
    return {std::ranges::find_if(path, isLowering), path.end()};
}

bool playWithKeys(Engine& game, SolutionStep& step, CancelToken cancel) {
    const std::optional<Path> path = findPath(game.rules(), stateOf(game).board.bits(),
                                              originIn(game), step.placement, fallIn(game), cancel);
    if (!path) return false;
    for (const Move move : *path) {
        if (fallIn(game) == Fall::Instant) step.path.push_back(Move::Drop);
        step.path.push_back(move);
    }
    return playStep(game, step);
}

} // namespace

bool rotatesInStack(const Path& path) {
    return std::ranges::any_of(movesInStack(path), isRotation);
}

int difficultyOf(const Solution& solution) {
    int points = 2 * static_cast<int>(solution.size()) - 2;
    for (const SolutionStep& step : solution) {
        points += step.hold ? 1 : 0;
        for (const Move move : movesInStack(step.path))
            if (!isLowering(move)) points += isRotation(move) ? 2 : 1;
    }
    return std::max(points, 1);
}

bool addKeys(const std::shared_ptr<const Ruleset>& rules, Puzzle& puzzle, CancelToken cancel) {
    Engine game = readyToPlay(startFrom(rules, puzzle.position));
    // Only the last piece must have its spin.
    for (SolutionStep& step : std::span{puzzle.solution}.first(puzzle.solution.size() - 1))
        if (!verifyStep(game, step, cancel)) return false;
    return game.piece() && playWithKeys(game, puzzle.solution.back(), cancel);
}

std::optional<Puzzle> puzzleOfPlay(const std::shared_ptr<const Ruleset>& rules, const Board& board,
                                   std::span<const Piece> pieces) {
    Puzzle played{.position = {board}};
    Board after = board;
    for (const Piece& piece : pieces) {
        played.position.queue.push_back(piece.id);
        played.solution.push_back({.placement = {canonical(*rules, piece)}});
        after.stamp(rules->shapeOf(piece), piece.at, Block{});
        played.lines = rules->linesOf(static_cast<int>(after.clearFullRows().count()));
    }
    for (const Spin spin : {Spin::Full, Spin::Mini, Spin::None}) {
        Puzzle puzzle = played;
        puzzle.solution.back().placement.spin = spin;
        if (!addKeys(rules, puzzle)) continue;
        puzzle.difficulty = difficultyOf(puzzle.solution);
        if (after.bits().stackHeight() == 0)
            puzzle.kind = PuzzleKind::PerfectClear;
        else if (spin == Spin::None || puzzle.lines == 0)
            puzzle.target = after;
        return puzzle;
    }
    return std::nullopt;
}

} // namespace kickwell
