#include "match/starting_stack.hpp"

#include <algorithm>

namespace kickwell {

int stackRowsKept(const Mode& mode, const BoardSize& size) {
    // Some visible rows stay free, so that a tall stack on a short board can still be played.
    return std::min(static_cast<int>(mode.board.size()), size.height - size.height / 5);
}

int garbageRowsKept(const ModeGarbage& garbage, const BoardSize& size) {
    return std::min(garbage.rows, std::max(1, size.height / 2));
}

Board startingStack(const Mode& mode, const BoardSize& size) {
    Board board{size};
    const int rows = stackRowsKept(mode, size);
    for (int y = 0; y < rows && mode.boardWidth > 0; ++y) {
        for (int x = 0; x < size.width; ++x)
            if (((mode.board[y] >> (x % mode.boardWidth)) & 1U) != 0) board.set({x, y}, Block{});
        // Cutting a row to a narrow board may have removed its only hole.
        if (board.bits().row(y) == board.bits().fullRow())
            board.set({size.width - 1, y}, std::nullopt);
    }
    return board;
}

std::uint64_t seedOfRound(const GameSetup& setup, int round) {
    return round == 1 ? setup.seed : Random{setup.seed + round, Stream::rounds}.next();
}

Position startingPosition(const GameSetup& setup, int seat, int round, std::optional<int> stage) {
    const bool isTakenUp = round == 1 && seat < std::ssize(setup.seatStarts);
    Position position =
        isTakenUp ? setup.seatStarts[seat].position : setup.start.value_or(Position{});
    if (stage && !setup.mode.stages.empty()) {
        if (isTakenUp || position.exact || stage != setup.firstStage) position = {};
        const Position& own = *setup.mode.stages.at(*stage).start;
        if (!position.board) position.board = own.board;
        if (position.queue.empty()) position.queue = own.queue;
        if (!position.hold) position.hold = own.hold;
    }
    if (!position.board) position.board = startingStack(setup.mode, setup.rules->board);
    return position;
}

Engine startingEngine(const GameSetup& setup, int seat, int round, std::optional<int> stage,
                      Ticks countdown) {
    return startFrom(setup.rules, startingPosition(setup, seat, round, stage),
                     {seedOfRound(setup, round) + static_cast<std::uint64_t>(stage.value_or(0)),
                      setup.level, setup.handling[seat], countdown},
                     {.levelUp = setup.mode.levelUp, .samePieces = setup.mode.players > 1});
}

} // namespace kickwell
