#include "replay/recorder.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "replay/feed.hpp"

#include <algorithm>

namespace kickwell {
namespace {

// Room for some minutes of fast play, after which the lists double now and then.
constexpr std::size_t expectedLocks = 2048;
constexpr std::size_t expectedInputs = expectedLocks * 8;

GameSetup withFiles(GameSetup setup, const LoadedRuleset& rules, const LoadedMode& mode) {
    setup.rules = rules.rules;
    setup.mode = *mode.mode;
    return setup;
}

Outcome outcomeOf(const Game& game) {
    if (!game.isFinished()) return Outcome::Unfinished;
    return game.status() == Game::Status::Won ? Outcome::Won : Outcome::Lost;
}

std::vector<Bitboard::Row> bottomRows(const Bitboard& stack, int count) {
    std::vector<Bitboard::Row> rows;
    for (int y = std::min(count, stack.rowCount()) - 1; y >= 0; --y) rows.push_back(stack.row(y));
    return rows;
}

void raiseRows(Bitboard& stack, std::span<const Bitboard::Row> rows) {
    const auto count = static_cast<int>(rows.size());
    for (int y = stack.rowCount() - 1; y >= 0; --y)
        stack.setRow(y, y >= count ? stack.row(y - count) : rows[count - 1 - y]);
}

} // namespace

PlayerNames namesOf(const ReplaySummary& summary) {
    PlayerNames names;
    std::ranges::transform(summary.players, names.begin(), &PlayerSummary::name);
    return names;
}

Recorder::Recorder(GameSetup setup, LoadedRuleset rules, LoadedMode mode, PlayerNames names,
                   Date date)
    : rules_(std::move(rules)), mode_(std::move(mode)), names_(std::move(names)), date_(date),
      game_(withFiles(std::move(setup), rules_, mode_)), seats_(game_.seats().size()) {
    const std::optional<Position>& start = game_.setup().start;
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
        seats_[seat].inputs.reserve(expectedInputs);
        seats_[seat].locks.reserve(expectedLocks);
        timelines_[seat].reserve(expectedLocks);
        stacks_[seat] =
            start && start->board ? start->board->bits() : Bitboard{game_.rules().board};
        recordStack(seat, 0);
    }
}

void Recorder::tick(const TickInputs& inputs) {
    const bool wasFinished = game_.isFinished();
    const int round = game_.round();
    game_.tick(inputs);
    if (!wasFinished) recordTick(inputs, round);
}

void Recorder::play(InputFeed& feed, Ticks until) {
    while (game_.ticks() < until && !game_.isFinished()) {
        const Ticks before = game_.ticks();
        const int round = game_.round();
        if (feed.idleTicks() <= 0) {
            tick(feed.next());
            continue;
        }
        game_.wait(std::min(feed.idleTicks(), until - before));
        feed.skip(game_.ticks() - before);
        recordTick({}, round);
    }
}

void Recorder::recordTick(const TickInputs& inputs, int roundBefore) {
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
        for (const Input input : inputs[seat])
            seats_[seat].inputs.push_back({game_.ticks(), input});
        if (game_.round() != roundBefore) recordStack(seat, 0);
        if (!game_.events(seat).empty()) recordEvents(seat);
    }
}

void Recorder::recordEvents(int seat) {
    bool stackChanged = false;
    int risenRows = 0;
    for (const Event& event : game_.events(seat)) {
        if (event.kind == EventKind::Locked) recordLock(seat, event);
        if (event.kind == EventKind::GarbageRose) risenRows += event.amount;
        stackChanged |= event.kind == EventKind::Locked || event.kind == EventKind::Over;
    }
    if (stackChanged || risenRows > 0) recordStack(seat, risenRows);
}

void Recorder::recordLock(int seat, const Event& lock) {
    const Engine& engine = game_.engine(seat);
    const Statistics& statistics = game_.seats()[seat].statistics;
    timelines_[seat].push_back({game_.playTime(), statistics.pieces, engine.lines(), engine.score(),
                                statistics.garbageCleared,
                                seats_.size() > 1 ? statistics.attack : 0});
    if (!reproducible_) return;
    seats_[seat].locks.push_back(
        {game_.ticks(), lock.piece, lock.spin, engine.score(), engine.level()});
    stacks_[seat].stamp(game_.rules().shapeOf(lock.piece), lock.piece.at);
    stacks_[seat].clearFullRows();
}

void Recorder::recordStack(int seat, int risenRows) {
    const Bitboard& actual = stateOf(game_.engine(seat)).board.bits();
    Bitboard& told = stacks_[seat];
    if (!reproducible_ || told == actual) return;
    StackChange change{game_.ticks(), false, bottomRows(actual, risenRows)};
    raiseRows(told, change.rows);
    if (told != actual) change = {game_.ticks(), true, bottomRows(actual, actual.stackHeight())};
    seats_[seat].stackChanges.push_back(std::move(change));
    told = actual;
}

void Recorder::replayUnder(LoadedRuleset rules, LoadedMode mode) {
    const Replay past = replay();
    Recorder again(past.setup, std::move(rules), std::move(mode), names_, date_);
    again.takenOver_ = takenOver_;
    InputFeed feed(past);
    again.play(feed, past.length);
    *this = std::move(again);
}

void Recorder::change(LoadedRuleset rules, LoadedMode mode) {
    if (reproducible_ && rules.recordKey == rules_.recordKey && mode.recordKey == mode_.recordKey) {
        replayUnder(std::move(rules), std::move(mode));
        return;
    }
    takenOver_ = isResumed();
    reproducible_ = false;
    rules_ = std::move(rules);
    mode_ = std::move(mode);
    game_.change(rules_.rules, *mode_.mode);
}

ReplaySummary Recorder::summary() const {
    ReplaySummary summary{date_, printable(game_.rules().name), printable(game_.setup().mode.name),
                          outcomeOf(game_), game_.playTime()};
    for (const Player& seat : game_.seats())
        summary.players.push_back({printable(names_[summary.players.size()]), seat.engine.score(),
                                   seat.engine.lines(), seat.engine.level(), seat.statistics.pieces,
                                   seat.statistics.keys, seat.wins});
    return summary;
}

std::string Recorder::finalHash() const {
    std::string values{outcomeNames[indexOf(outcomeOf(game_))]};
    const auto add = [&values](auto number) { values += ' ' + std::to_string(number); };
    add(game_.ticks());
    for (const Player& seat : game_.seats()) {
        const Engine& engine = seat.engine;
        add(engine.score());
        add(engine.lines());
        add(engine.level());
        add(seat.statistics.pieces);
        add(seat.statistics.attack);
        add(seat.wins);
        add(engine.held() ? int{*engine.held()} : -1);
        const Bitboard& stack = stateOf(engine).board.bits();
        for (int y = 0; y < stack.rowCount(); ++y) add(stack.row(y));
    }
    return hashOf(values);
}

Replay Recorder::replay() const {
    return {.summary = summary(),
            .rules = rules_,
            .mode = mode_,
            .setup = game_.setup(),
            .seats = seats_,
            .length = game_.ticks(),
            .finalHash = finalHash()};
}

} // namespace kickwell
