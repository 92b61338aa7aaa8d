#include "app/screens/play/game_keeper.hpp"

#include <tuple>

namespace kickwell::app {
namespace {

constexpr std::chrono::seconds keepInterval{10};
constexpr std::chrono::seconds longGameTime{20};
constexpr int longGamePieces = 30;
constexpr std::chrono::minutes longRaceTime{2};

} // namespace

GameKeeper::GameKeeper(Context& context, const Recorder& recorder, GameTag tag, bool isContinued)
    : context_(&context), recorder_(&recorder), tag_(std::move(tag)), isContinued_(isContinued),
      piecesBefore_(isContinued ? 0 : piecesRecorded(recorder)),
      timeBefore_(isContinued ? std::chrono::microseconds{0} : recorder.game().playTime()) {
    tag_.wasPaused = tag_.wasPaused || isContinued;
}

GameKeeper::~GameKeeper() {
    if (hasEnded_ || !isWorthKeeping()) return;
    context_->worker.run(
        [&store = context_->store, game = *recorder_, tag = tag_] { store.leaveGame(game, tag); });
}

bool GameKeeper::neverEnds() const { return recorder_->mode().mode->resume && !tag_.isBranch; }

bool GameKeeper::isWorthKeeping() const {
    const int pieces = piecesRecorded(*recorder_) - piecesBefore_;
    return isContinued_ || pieces >= (neverEnds() ? 1 : leastPiecesKept);
}

bool GameKeeper::isLong() const {
    if (hasEnded_ || !isWorthKeeping()) return false;
    if (isContinued_ || neverEnds()) return true;
    const std::chrono::microseconds time = recorder_->game().playTime() - timeBefore_;
    if (recorder_->mode().mode->rank == Mode::Rank::Time) return time >= longRaceTime;
    return time >= longGameTime || piecesRecorded(*recorder_) - piecesBefore_ >= longGamePieces;
}

void GameKeeper::keep() {
    if (hasEnded_ || !isWorthKeeping()) return;
    keptAt_ = context_->now;
    context_->worker.run(
        [&store = context_->store, game = *recorder_, tag = tag_] { store.keepGame(game, tag); });
}

void GameKeeper::update() {
    if (!keptAt_ || context_->now - *keptAt_ >= keepInterval) keep();
}

void GameKeeper::notePause() {
    tag_.wasPaused = tag_.wasPaused || recorder_->game().playTime().count() > 0;
    keep();
}

std::future<SavedGame> GameKeeper::finish() {
    hasEnded_ = true;
    return context_->worker.run([&store = context_->store, game = *recorder_, tag = tag_] {
        return store.saveGame(game, tag);
    });
}

bool GameKeeper::staysOnRestart() const {
    return neverEnds() || !recorder_->isReproducible() ||
           piecesRecorded(*recorder_) < leastPiecesKept;
}

void GameKeeper::giveUp() {
    if (!hasEnded_ && isWorthKeeping() && !staysOnRestart()) std::ignore = finish();
}

} // namespace kickwell::app
