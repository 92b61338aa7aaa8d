#include "replay/placement_playback.hpp"

namespace kickwell {
namespace {

template <typename Timed>
std::span<const Timed> during(const std::vector<Timed>& list, Ticks tick) {
    return std::ranges::equal_range(list, tick, {}, &Timed::tick);
}

void applyStackChange(Engine& engine, const StackChange& change) {
    Board board = change.emptied ? Board{engine.rules().board} : stateOf(engine).board;
    for (const Bitboard::Row row : change.rows) board.raise(row);
    Editor{engine}.setBoard(board);
}

void showComingPieces(Engine& engine, std::span<const StoredLock> coming) {
    if (coming.empty()) return;
    std::vector<PieceId> queue;
    for (std::size_t next = 1; next < coming.size() && next <= limits::maxPreviews; ++next)
        queue.push_back(coming[next].piece.id);
    Editor editor{engine};
    editor.setQueue(std::move(queue));
    editor.setPiece(coming.front().piece);
}

Game::Status statusAtEnd(Outcome outcome) {
    if (outcome == Outcome::Unfinished) return Game::Status::Playing;
    return outcome == Outcome::Won ? Game::Status::Won : Game::Status::Lost;
}

} // namespace

PlacementPlayback::PlacementPlayback(const Replay& replay)
    : replay_(&replay), playTicks_(replay.setup.rules->clock.ticksIn(replay.summary.time)) {}

Game PlacementPlayback::start() const {
    Game game(replay_->setup);
    for (Lane& lane : game.lanes_)
        lane.overwrite([this](Engine& engine, Statistics&) {
            Editor editor{engine};
            editor.setBoard(storedStartingStack(replay_->setup));
            editor.setHold(std::nullopt);
        });
    show(game);
    return game;
}

void PlacementPlayback::advance(Game& game) const {
    const bool isLast = game.ticks() + 1 == replay_->length;
    game.skipTick(isLast ? statusAtEnd(replay_->summary.outcome) : Game::Status::Playing);
    show(game);
}

void PlacementPlayback::show(Game& game) const {
    for (Lane& lane : game.lanes_) {
        const int seat = lane.seat();
        lane.overwrite([&](Engine& engine, Statistics& statistics) {
            showSeat(replay_->seats[seat], game.ticks(), engine, statistics);
        });
        const PlayerSummary& result = replay_->summary.players[seat];
        if (game.ticks() == replay_->length)
            game.referee_.declare(seat, result.wins, result.hasForfeited);
    }
}

void PlacementPlayback::showSeat(const ReplaySeat& stored, Ticks tick, Engine& engine,
                                 Statistics& statistics) const {
    const Ticks countdown = replay_->setup.countdown;
    Editor editor{engine};
    editor.setTime(std::min(tick - countdown, playTicks_));
    const auto locks = during(stored.locks, tick);
    const auto changes = during(stored.stackChanges, tick);
    for (const StoredLock& lock : locks) {
        editor.applyStoredLock(lock.piece, lock.spin, lock.score, lock.level);
        statistics.count(eventsOf(engine).back());
    }
    for (const StackChange& change : changes) applyStackChange(engine, change);
    if (tick == countdown || (tick > countdown && !(locks.empty() && changes.empty())))
        showComingPieces(engine, after(stored.locks, tick));
}

} // namespace kickwell
