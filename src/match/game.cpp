#include "match/game.hpp"

#include "engine/engine_core.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace kickwell {
namespace {

constexpr Ticks noTimeLimit = std::numeric_limits<Ticks>::max();
constexpr std::chrono::seconds pauseBetweenRounds{2};

Board startingStack(const Mode& mode, const BoardSize& size) {
    Board board{size};
    // Some visible rows stay free, so that a tall stack on a short board can still be played.
    const int rows = std::min(static_cast<int>(mode.board.size()), size.height - size.height / 5);
    for (int y = 0; y < rows && mode.boardWidth > 0; ++y) {
        for (int x = 0; x < size.width; ++x)
            if (((mode.board[y] >> (x % mode.boardWidth)) & 1U) != 0) board.set({x, y}, Block{});
        // Cutting a row to a narrow board may have removed its only hole.
        if (board.bits().row(y) == board.bits().fullRow())
            board.set({size.width - 1, y}, std::nullopt);
    }
    return board;
}

Ticks timeLimitOf(const GameSetup& setup) {
    const auto& limit = setup.mode.goal.time;
    return limit ? setup.rules->clock.ticksIn(*limit) : noTimeLimit;
}

} // namespace

Game::Game(GameSetup setup)
    : setup_(std::make_shared<const GameSetup>(std::move(setup))),
      timeLimit_(timeLimitOf(*setup_)) {
    for (int seat = 0; seat < setup_->mode.players; ++seat) {
        seats_.push_back({makeEngine(seat)});
        topUpGarbage(seats_.back());
    }
}

Engine Game::makeEngine(int seat) const {
    const GameSetup& setup = *setup_;
    const std::uint64_t seed =
        round_ == 1 ? setup.seed : Random{setup.seed + round_, Stream::rounds}.next();
    const Position position =
        setup.start.value_or(Position{startingStack(setup.mode, rules().board)});
    return startFrom(setup.rules, position,
                     {seed, setup.level, setup.handling[seat], setup.countdown},
                     {.levelUp = setup.mode.levelUp, .samePieces = setup.mode.players > 1});
}

void Game::tick(const TickInputs& inputs) {
    if (status_ != Status::Playing) {
        for (Player& seat : seats_) Editor{seat.engine}.forgetEvents();
        if (isFinished()) return;
    }
    ++ticks_;
    if (status_ == Status::BetweenRounds) {
        trackHeldKeys(inputs);
        if (ticks_ >= nextRoundAt_) startNextRound();
        return;
    }

    bool eventful = false;
    for (std::size_t seat = 0; seat < seats_.size(); ++seat)
        eventful |= playSeat(seats_[seat], inputs[seat]);
    if (!eventful && (timeLimit_ == noTimeLimit || engine().now() < timeLimit_)) return;
    if (seats_.size() == 1) {
        judgeSolo();
    } else {
        exchangeAttacks();
        judgeRound();
    }
}

void Game::wait(Ticks most) {
    if (status_ != Status::Playing || seats_.size() > 1) {
        tick();
        return;
    }
    if (timeLimit_ != noTimeLimit) most = std::min(most, timeLimit_ - engine().now());
    ticks_ += tickUntilEvent(seats_.front().engine, most);
    if (followEvents(seats_.front()) || engine().now() >= timeLimit_) judgeSolo();
}

bool Game::playSeat(Player& seat, std::span<const Input> inputs) {
    if (!inputs.empty() && seat.engine.now() >= 0)
        seat.statistics.keys += static_cast<int>(std::ranges::count(inputs, true, &Input::pressed));
    seat.engine.tick(inputs);
    return followEvents(seat);
}

bool Game::followEvents(Player& seat) {
    const std::span<const Event> events = EngineCore::of(seat.engine).events;
    // A game can also end outside a tick: as it starts, or when its rules change.
    if (events.empty() && !EngineCore::of(seat.engine).state.over) return false;

    for (const Event& event : events) seat.statistics.count(event);
    topUpGarbage(seat);
    if (seat.engine.over() && !setup_->mode.gameOver && seats_.size() == 1) {
        seat.garbageRaised -= stateOf(seat.engine).garbageRows;
        Editor{seat.engine}.revive();
        topUpGarbage(seat);
    }
    return true;
}

void Game::topUpGarbage(Player& seat) const {
    const std::optional<ModeGarbage>& garbage = setup_->mode.garbage;
    if (!garbage) return;
    const int onBoard = stateOf(seat.engine).garbageRows;
    seat.statistics.garbageCleared = std::max(0, seat.garbageRaised - onBoard);
    if (seat.engine.over()) return;
    int rows = std::min(garbage->rows, std::max(1, rules().board.height / 2)) - onBoard;
    if (garbage->total) rows = std::min(rows, *garbage->total - seat.garbageRaised);
    if (rows <= 0) return;
    seat.garbageRaised += rows;
    Editor{seat.engine}.raiseCheese(rows);
}

void Game::exchangeAttacks() {
    for (int seat = 0; seat < maxSeats; ++seat)
        for (const Event& event : events(seat))
            if (event.kind == EventKind::Locked)
                Editor{seats_[1 - seat].engine}.receiveGarbage(event.lock.sent);
}

bool Game::hasReachedGoal(int seat) const {
    const Goal& goal = setup_->mode.goal;
    const Progress& progress = stateOf(engine(seat)).progress;
    const std::optional<LevelRules>& levels = rules().levels;
    const bool isPastLastLevel = levels && levels->last && progress.level > *levels->last;
    return (goal.lines && progress.lines >= *goal.lines) ||
           (goal.pieces && progress.pieces >= *goal.pieces) ||
           (goal.score && progress.score >= *goal.score) || engine(seat).now() >= timeLimit_ ||
           (goal.garbage && garbageLeft(seat) == 0) ||
           (goal.lastLevel && !setup_->endless && isPastLastLevel);
}

void Game::judgeSolo() {
    // The piece after the winning one may well block out; that is no loss.
    if (hasReachedGoal(0))
        status_ = Status::Won;
    else if (engine().over())
        status_ = Status::Lost;
}

void Game::judgeRound() {
    const bool isAtGoal = hasReachedGoal(0) || hasReachedGoal(1);
    if (!isAtGoal && !engine(0).over() && !engine(1).over()) return;

    // The goal counts first, then being alive; the score only parts two who are at the goal.
    const auto standingOf = [&](int seat) {
        return std::tuple{hasReachedGoal(seat), !engine(seat).over(),
                          isAtGoal ? engine(seat).score() : 0};
    };
    roundWinner_.reset();
    if (standingOf(0) != standingOf(1)) roundWinner_ = standingOf(0) > standingOf(1) ? 0 : 1;
    const bool takesMatch = roundWinner_ && ++seats_[*roundWinner_].wins >= roundsToWin();
    status_ = takesMatch ? Status::Won : Status::BetweenRounds;
    nextRoundAt_ = ticks_ + rules().clock.ticksIn(pauseBetweenRounds);
    for (Player& seat : seats_) seat.held = stateOf(seat.engine).keys.held;
}

void Game::trackHeldKeys(const TickInputs& inputs) {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat)
        for (const Input input : inputs[seat])
            seats_[seat].held[indexOf(input.action)] = input.pressed;
}

void Game::startNextRound() {
    earlierRoundsTime_ += std::max<Ticks>(0, engine().now());
    ++round_;
    status_ = Status::Playing;
    for (int index = 0; index < maxSeats; ++index) {
        Player& seat = seats_[index];
        seat.engine = makeEngine(index);
        seat.garbageRaised = 0;
        topUpGarbage(seat);
        for (const Action action : {Action::Left, Action::Right, Action::SoftDrop})
            if (seat.held[indexOf(action)]) Editor{seat.engine}.apply({action, true});
    }
}

std::chrono::microseconds Game::playTime() const {
    return rules().clock.timeOf(earlierRoundsTime_ + std::max<Ticks>(0, engine().now()));
}

std::optional<int> Game::garbageLeft(int seat) const {
    const std::optional<ModeGarbage>& garbage = setup_->mode.garbage;
    if (!garbage || !garbage->total) return std::nullopt;
    return std::max(0, *garbage->total - seats_[seat].statistics.garbageCleared);
}

void Game::change(std::shared_ptr<const Ruleset> rules, const Mode& mode) {
    GameSetup changed = *setup_;
    const auto inNewTicks = [from = changed.rules->clock, to = rules->clock](Ticks ticks) {
        return to.ticksIn(from.timeOf(ticks));
    };
    changed.countdown = inNewTicks(changed.countdown);
    earlierRoundsTime_ = inNewTicks(earlierRoundsTime_);
    nextRoundAt_ = ticks_ + inNewTicks(nextRoundAt_ - ticks_);
    changed.rules = std::move(rules);
    changed.mode = mode;
    changed.mode.players = static_cast<int>(seats_.size());
    changed.start.reset();
    setup_ = std::make_shared<const GameSetup>(std::move(changed));
    timeLimit_ = timeLimitOf(*setup_);
    for (Player& seat : seats_) Editor{seat.engine}.changeRules(setup_->rules);
}

void Game::skipTick(Status status) {
    for (Player& seat : seats_) Editor{seat.engine}.forgetEvents();
    ++ticks_;
    status_ = status;
}

} // namespace kickwell
