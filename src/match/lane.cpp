#include "match/lane.hpp"

#include "engine/engine_core.hpp"
#include "match/judge.hpp"
#include "match/starting_stack.hpp"

#include <limits>

namespace kickwell {
namespace {

constexpr Ticks noTimeLimit = std::numeric_limits<Ticks>::max();

Ticks timeLimitOf(const GameSetup& setup) {
    const auto& limit = setup.mode.goal.time;
    return limit ? setup.rules->clock.ticksIn(*limit) : noTimeLimit;
}

std::uint64_t seedOfRound(const GameSetup& setup, int round) {
    return round == 1 ? setup.seed : Random{setup.seed + round, Stream::rounds}.next();
}

Engine engineOfRound(const GameSetup& setup, int seat, int round) {
    Position position = round == 1 && seat < std::ssize(setup.seatStarts)
                            ? setup.seatStarts[seat].position
                            : setup.start.value_or(Position{});
    if (!position.board) position.board = startingStack(setup.mode, setup.rules->board);
    return startFrom(
        setup.rules, position,
        {seedOfRound(setup, round), setup.level, setup.handling[seat], setup.countdown},
        {.levelUp = setup.mode.levelUp, .samePieces = setup.mode.players > 1});
}

} // namespace

Lane::Lane(std::shared_ptr<const GameSetup> setup, int seat)
    : setup_(std::move(setup)), seat_(seat), engine_(engineOfRound(*setup_, seat, round_)),
      timeLimit_(timeLimitOf(*setup_)) {
    beginRound({});
}

void Lane::beginRound(std::bitset<maxSeats> absent) {
    outcome_ = hasForfeited_ ? Outcome::Lost : Outcome::Unfinished;
    roundStatistics_ = {};
    garbageRaised_ = 0;
    if (round_ == 1 && seat_ < std::ssize(setup_->seatStarts)) {
        const SeatStart& start = setup_->seatStarts[seat_];
        statistics_ = start.statistics;
        garbageRaised_ = start.garbageRaised;
        if (setup_->mode.players == 1) roundStatistics_ = statistics_;
    }
    ledger_ = {*setup_, seat_, seedOfRound(*setup_, round_), absent};
    topUpGarbage();
    garbageRows_ = stateOf(engine_).garbageRows;
}

void Lane::startNextRound(std::bitset<maxSeats> absent) {
    engine_ = engineOfRound(*setup_, seat_, ++round_);
    beginRound(absent);
    std::vector<Action> keys{held_.actions().begin(), held_.actions().end()};
    if (setup_->revision == 1) std::ranges::sort(keys);
    for (const Action action : keys)
        if (isSustained(action)) Editor{engine_}.apply({action, true});
}

void Lane::forgetLatest() {
    attacks_.clear();
    landed_.clear();
}

void Lane::tick(const SeatInputs& inputs) {
    if (outcome_ != Outcome::Unfinished) {
        rest(inputs);
        return;
    }
    ++ticks_;
    forgetLatest();
    if (engine_.now() >= 0)
        for (const Input input : inputs.own()) statistics_.keys += input.pressed ? 1 : 0;
    engine_.tick(inputs.keys);
    followEvents();
    takeInputs(inputs);
}

void Lane::wait(Ticks most) {
    if (outcome_ != Outcome::Unfinished) {
        rest();
        return;
    }
    forgetLatest();
    if (timeLimit_ != noTimeLimit) most = std::min(most, timeLimit_ - engine_.now());
    ticks_ += tickUntilEvent(engine_, most);
    followEvents();
}

void Lane::rest(const SeatInputs& inputs) {
    ++ticks_;
    forgetLatest();
    Editor{engine_}.forgetEvents();
    takeInputs(inputs);
}

void Lane::takeInputs(const SeatInputs& inputs) {
    if (setup_->mode.players == 1) return;
    for (const Input input : inputs) held_.apply(input);
    if (!inputs.forfeits) return;
    hasForfeited_ = true;
    outcome_ = Outcome::Lost;
}

void Lane::land(const Notice& notice) {
    landed_.push_back(notice);
    Editor{engine_}.receiveGarbage(ledger_.land(notice));
}

void Lane::edit(const std::function<void(Engine&)>& change) {
    forgetLatest();
    Editor{engine_}.forgetEvents();
    if (outcome_ != Outcome::Unfinished) return;
    change(engine_);
    followEvents();
    garbageRows_ = stateOf(engine_).garbageRows;
}

void Lane::followEvents() {
    const EngineCore& core = EngineCore::of(engine_);
    // A game can also end without an event: as it starts, or when its rules change.
    if (core.events.empty() && !core.state.over && core.state.now < timeLimit_) return;

    for (const Event& event : core.events) {
        statistics_.count(event);
        if (event.kind == EventKind::Locked) followLock(event);
        if (event.kind == EventKind::GarbageRose) garbageRows_ += event.amount;
    }
    topUpGarbage();
    if (core.state.over && !setup_->mode.gameOver && setup_->mode.players == 1) {
        garbageRaised_ -= core.state.garbageRows;
        Editor{engine_}.revive();
        topUpGarbage();
    }
    garbageRows_ = core.state.garbageRows;
    outcome_ = judge(*this);
}

void Lane::followLock(const Event& event) {
    const LockResult& lock = event.lock;
    roundStatistics_.count(event);
    const auto rows = std::min(static_cast<std::size_t>(garbageRows_), lock.clearedRows.size());
    const auto dug =
        static_cast<int>((lock.clearedRows << (lock.clearedRows.size() - rows)).count());
    garbageRows_ -= dug;
    roundStatistics_.garbageCleared += dug;
    if (lock.sent <= 0) return;
    if (const std::optional<Attack> attack = ledger_.send(lock.sent)) attacks_.push_back(*attack);
}

void Lane::topUpGarbage() {
    const std::optional<ModeGarbage>& garbage = setup_->mode.garbage;
    if (!garbage) return;
    const int onBoard = stateOf(engine_).garbageRows;
    statistics_.garbageCleared = std::max(0, garbageRaised_ - onBoard);
    if (engine_.over()) return;
    int rows = garbageRowsKept(*garbage, setup_->rules->board) - onBoard;
    if (garbage->total) rows = std::min(rows, *garbage->total - garbageRaised_);
    if (rows <= 0) return;
    garbageRaised_ += rows;
    Editor{engine_}.raiseCheese(rows);
}

std::optional<int> Lane::garbageLeft() const {
    const std::optional<ModeGarbage>& garbage = setup_->mode.garbage;
    if (!garbage || !garbage->total) return std::nullopt;
    return std::max(0, *garbage->total - statistics_.garbageCleared);
}

void Lane::changeSetup(std::shared_ptr<const GameSetup> setup) {
    setup_ = std::move(setup);
    timeLimit_ = timeLimitOf(*setup_);
    Editor{engine_}.changeRules(setup_->rules);
    garbageRows_ = stateOf(engine_).garbageRows;
}

void Lane::overwrite(const std::function<void(Engine&, Statistics&)>& change) {
    change(engine_, statistics_);
}

} // namespace kickwell
