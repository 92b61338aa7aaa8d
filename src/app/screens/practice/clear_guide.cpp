#include "app/screens/practice/clear_guide.hpp"

#include "engine/editor.hpp"
#include "search/solver/verify_plan.hpp"

#include <numeric>

namespace kickwell::app {
namespace {

constexpr int usualClearRows = 4;

/// The empty cells of the lowest rows, four or more, that whole pieces could fill.
int cellsToFill(const Engine& game) {
    const Ruleset& rules = game.rules();
    int unit = 0;
    for (const PieceType& type : rules.pieces)
        for (const Shape& shape : type.states)
            unit = std::gcd(unit, static_cast<int>(shape.cells.size()));

    const int least = std::max(usualClearRows, stateOf(game).board.bits().stackHeight());
    int cells = 0;
    for (int y = 0; y < std::min(2 * usualClearRows, rules.board.height); ++y) {
        for (int x = 0; x < rules.board.width; ++x) cells += game.isFilled({x, y}) ? 0 : 1;
        if (y + 1 >= std::min(least, rules.board.height) && cells % unit == 0) return cells;
    }
    return 0;
}

/// The game with enough of its coming pieces laid open to fill the usual rows of a perfect clear.
/// Nothing if they are open already, or depend on the player's timing.
std::optional<Engine> withPiecesRevealed(Engine game) {
    const Ruleset& rules = game.rules();
    const EngineState& state = stateOf(game);
    if (rules.randomizer.type == RandomizerRules::Type::ShiftRegister &&
        !state.overrides.samePieces)
        return std::nullopt;

    int emptyCells = cellsToFill(game);
    PieceQueue coming = state.queue;
    std::vector<PieceId> queue;
    while (emptyCells > 0) {
        queue.push_back(coming.take(rules).block.piece);
        emptyCells -= static_cast<int>(rules.pieces[queue.back()].states.front().cells.size());
    }
    if (queue.size() <= game.previews().size() + state.queue.restOfScript().size())
        return std::nullopt;
    Editor{game}.setQueue(std::move(queue));
    return game;
}

} // namespace

ClearGuide::ClearGuide(Engine game, Solution steps, bool looksAhead)
    : steps_(std::move(steps)), piecesBefore_(stateOf(game).progress.pieces),
      looksAhead_(looksAhead) {
    for (const SolutionStep& step : steps_) {
        stacks_.push_back(stateOf(game).board.bits());
        if (!playStep(game, step)) break;
    }
}

ClearGuide::Search ClearGuide::find(const Engine& game, const SolveOptions& options) {
    const MoveGenerator generator{game.rules(), options.cancel};
    const Engine inView = readyToPlay(game);
    SolveResult result = findPerfectClears(generator, inView, options);
    if (!result.solutions.empty())
        return {ClearGuide{inView, std::move(result.solutions.front()), false}};

    const std::optional<Engine> revealed =
        result.complete ? withPiecesRevealed(inView) : std::nullopt;
    if (revealed) result = findPerfectClears(generator, *revealed, options);
    if (!revealed || result.solutions.empty()) return {.hasUnplayable = result.hasUnplayable};
    return {ClearGuide{*revealed, std::move(result.solutions.front()), true}};
}

std::optional<std::size_t> ClearGuide::stepAt(const Engine& game) const {
    const EngineState& state = stateOf(game);
    const int step = state.progress.pieces - piecesBefore_;
    if (step < 0 || step >= std::ssize(stacks_) || stacks_[step] != state.board.bits())
        return std::nullopt;
    return step;
}

} // namespace kickwell::app
