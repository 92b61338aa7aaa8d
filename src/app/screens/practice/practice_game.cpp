#include "app/screens/practice/practice_game.hpp"

#include "search/solver/verify_plan.hpp"

#include <algorithm>
#include <utility>

namespace kickwell::app {
namespace {

/// The same game with its piece back where it appeared, if there is room.
Engine withPieceAtSpawn(Engine engine) {
    const std::optional<Piece> piece = engine.piece();
    if (!piece) return engine;
    const EngineState& state = stateOf(engine);
    const Movement movement{engine.rules(), state.board.bits()};
    if (const Piece spawned = movement.spawned(piece->id, state.active.dealt.state);
        movement.fits(spawned))
        Editor{engine}.setPiece(spawned);
    return engine;
}

/// Lets a game that is over play on, with the piece that found no room if there was one.
void reopen(Engine& engine) {
    const bool wasRefused = engine.over() == GameOver::BlockOut &&
                            engine.rules().topOut.blockOut == TopOutRules::BlockOut::AtSpawn;
    if (wasRefused)
        Editor{engine}.setPiece(Piece{stateOf(engine).active.piece});
    else
        Editor{engine}.revive();
}

} // namespace

PracticeGame::PracticeGame(const Engine& start, const Handling& handling)
    : engine_(readyToPlay(start)), coach_(engine_), handling_(handling) {
    adopt(engine_);
    remember(Cause::Start);
}

void PracticeGame::adopt(Engine engine) {
    Editor editor{engine};
    editor.inheritKeys(engine_);
    editor.setHandling(handling_);
    editor.setGravity(hasGravity_);
    editor.forgetEvents();
    engine_ = std::move(engine);
    coach_.restartPiece(engine_);
    ++jumps_;
}

void PracticeGame::remember(Cause cause) {
    if (!moments_.empty())
        moments_.erase(moments_.begin() + static_cast<std::ptrdiff_t>(at_) + 1, moments_.end());
    moments_.push_back({withPieceAtSpawn(engine_), coach_, cause, std::exchange(locked_, {})});
    if (moments_.size() > longestHistory) moments_.pop_front();
    moments_.front().cause = Cause::Start;
    at_ = moments_.size() - 1;
    holds_ = 0;
}

void PracticeGame::restore(std::size_t index) {
    at_ = index;
    locked_.clear();
    holds_ = 0;
    coach_ = moments_[index].coach;
    adopt(moments_[index].engine);
}

std::optional<FinesseVerdict> PracticeGame::tick(const SeatInputs& inputs, bool retakesFaults) {
    const bool wasResting = engine_.piece() && stateOf(engine_).active.grounded;
    engine_.tick(inputs.keys);
    lockOnRequest(inputs.own(), wasResting);
    std::optional<FinesseVerdict> verdict = coach_.follow(engine_, inputs.own());
    if (retakesFaults && verdict && verdict->isFault()) {
        moments_[at_].coach = coach_;
        restore(at_);
        return verdict;
    }
    for (const Event& event : eventsOf(engine_)) {
        if (event.kind == EventKind::Locked) locked_.push_back(event.piece);
        if (event.kind == EventKind::Held) ++holds_;
    }
    if (!locked_.empty() && (engine_.piece() || engine_.over())) remember(Cause::Lock);
    return verdict;
}

// With neither gravity nor a hard drop, nothing else might ever lock a piece.
void PracticeGame::lockOnRequest(std::span<const Input> inputs, bool wasResting) {
    if (hasGravity_ || engine_.rules().hardDrop) return;
    const auto isPressed = [&](Action action) {
        return std::ranges::count(inputs, Input{action, true}) > 0;
    };
    const bool pushesDown =
        wasResting && (isPressed(Action::SoftDrop) || isPressed(Action::SonicDrop));
    const bool hasLocked =
        std::ranges::count(eventsOf(engine_), EventKind::Locked, &Event::kind) > 0;
    if (!hasLocked && (pushesDown || isPressed(Action::HardDrop))) Editor{engine_}.lock();
}

void PracticeGame::awaitPiece() {
    while (!engine_.piece() && !engine_.over()) tick({});
}

void PracticeGame::setGravity(bool on) {
    hasGravity_ = on;
    Editor{engine_}.setGravity(on);
    coach_.restartPiece(engine_);
}

void PracticeGame::setHandling(const Handling& handling) {
    if (std::exchange(handling_, handling) != handling) adopt(engine_);
}

void PracticeGame::undo() {
    awaitPiece();
    restore(holds_ > 0 || at_ == 0 ? at_ : at_ - 1);
}

void PracticeGame::redo() {
    if (canRedo()) restore(at_ + 1);
}

std::size_t PracticeGame::latestSetUp() const {
    std::size_t index = at_;
    while (moments_[index].cause == Cause::Lock) --index;
    return index;
}

void PracticeGame::retry() {
    awaitPiece();
    restore(latestSetUp());
}

void PracticeGame::restartPiece() {
    awaitPiece();
    restore(at_);
}

void PracticeGame::begin(const Engine& start) {
    awaitPiece();
    coach_ = FinesseCoach{start};
    adopt(readyToPlay(start));
    remember(Cause::Start);
}

void PracticeGame::setBoard(const Board& board, bool continues) {
    awaitPiece();
    Engine edited = engine_;
    reopen(edited);
    Editor{edited}.setBoard(board);
    adopt(std::move(edited));
    if (continues && moments_[at_].cause == Cause::Edit) --at_;
    remember(Cause::Edit);
}

void PracticeGame::setPieces(std::vector<PieceId> queue, std::optional<PieceId> hold) {
    awaitPiece();
    const Ruleset& rules = engine_.rules();
    const Board& board = stateOf(engine_).board;
    Engine edited = engine_;
    reopen(edited);
    Editor editor{edited};
    if (!queue.empty()) {
        const std::uint8_t state = rules.pieces[queue.front()].usualState();
        editor.setPiece(Movement{rules, board.bits()}.spawned(queue.front(), state));
        queue.erase(queue.begin());
    }
    editor.setBoard(board);
    editor.setQueue(std::move(queue));
    editor.setHold(rules.hold == HoldRule::Off ? std::nullopt : hold);
    adopt(std::move(edited));
    remember(Cause::Edit);
    // The piece may have been dealt in a state of its own, in which every retry will show it.
    restore(at_);
}

bool PracticeGame::play(const SolutionStep& step) {
    restartPiece();
    Engine played = readyToPlay(engine_);
    if (!playStep(played, step)) return false;
    adopt(std::move(played));
    locked_ = {step.placement.piece};
    remember(Cause::Lock);
    return true;
}

void PracticeGame::changeRules(std::shared_ptr<const Ruleset> rules) {
    awaitPiece();
    const bool hasPlayed = latestSetUp() != at_ || holds_ > 0;
    Moment setUp = moments_[latestSetUp()];
    moments_.clear();
    at_ = 0;
    if (hasPlayed) {
        Editor{setUp.engine}.changeRules(rules);
        moments_.push_back({withPieceAtSpawn(setUp.engine), setUp.coach});
    }
    Editor{engine_}.changeRules(std::move(rules));
    adopt(engine_);
    remember(hasPlayed ? Cause::Lock : Cause::Start);
}

std::vector<fumen::Move> PracticeGame::moves() const {
    std::size_t first = at_;
    while (moments_[first].cause != Cause::Start) --first;
    std::vector<fumen::Move> moves;
    for (std::size_t index = first; index <= at_; ++index) {
        Board board = stateOf(moments_[index].engine).board;
        for (const Piece& piece : index < at_ ? moments_[index + 1].locked : locked_) {
            moves.push_back({board, piece});
            board.stamp(engine_.rules().shapeOf(piece), piece.at, Block{piece.id});
            board.clearFullRows(engine_.rules().clearLimit());
        }
    }
    return moves;
}

} // namespace kickwell::app
