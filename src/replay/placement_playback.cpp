#include "replay/placement_playback.hpp"

#include "replay/feed.hpp"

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
    const std::optional<Position>& position = replay_->setup.start;
    for (Player& seat : game.editablePlayers()) {
        Editor editor{seat.engine};
        editor.setBoard(position && position->board ? *position->board : Board{game.rules().board});
        editor.setHold(std::nullopt);
    }
    tell(game);
    return game;
}

void PlacementPlayback::advance(Game& game) const {
    const bool isLast = game.ticks() + 1 == replay_->length;
    game.skipTick(isLast ? statusAtEnd(replay_->summary.outcome) : Game::Status::Playing);
    tell(game);
}

void PlacementPlayback::tell(Game& game) const {
    const Ticks tick = game.ticks();
    const Ticks countdown = replay_->setup.countdown;
    for (std::size_t index = 0; index < replay_->seats.size(); ++index) {
        const ReplaySeat& stored = replay_->seats[index];
        Player& seat = game.editablePlayers()[index];
        Editor editor{seat.engine};
        editor.setTime(std::min(tick - countdown, playTicks_));
        const auto locks = during(stored.locks, tick);
        const auto changes = during(stored.stackChanges, tick);
        for (const StoredLock& lock : locks) {
            editor.applyStoredLock(lock.piece, lock.spin, lock.score, lock.level);
            seat.statistics.count(eventsOf(seat.engine).back());
        }
        for (const StackChange& change : changes) applyStackChange(seat.engine, change);
        if (tick == countdown || (tick > countdown && !(locks.empty() && changes.empty())))
            showComingPieces(seat.engine, after(stored.locks, tick));
        if (tick == replay_->length) seat.wins = replay_->summary.players[index].wins;
    }
}

} // namespace kickwell
