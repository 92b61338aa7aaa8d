#include "match/recorder.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace kickwell {
namespace {

// Room for some minutes of fast play, after which the lists double now and then.
constexpr std::size_t expectedLocks = 2048;
constexpr std::size_t expectedInputs = expectedLocks * 8;

GameSetup withFiles(GameSetup setup, const LoadedRuleset& rules, const LoadedMode& mode) {
    setup.rules = rules.rules;
    setup.mode = modeUnder(mode, rules);
    setup.firstStage =
        std::clamp(static_cast<int>(setup.mode.stages.size()) - 1, 0, setup.firstStage);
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

Board storedStartingStack(const GameSetup& setup) {
    return setup.start && setup.start->board ? *setup.start->board : Board{setup.rules->board};
}

PlayerNames namesOf(const ReplaySummary& summary) {
    PlayerNames names;
    std::ranges::transform(summary.players, names.begin(), &PlayerSummary::name);
    return names;
}

Recorder::Recorder(GameSetup setup, LoadedRuleset rules, LoadedMode mode, PlayerNames names,
                   Date date)
    : rules_(std::move(rules)), mode_(std::move(mode)), date_(date),
      game_(withFiles(std::move(setup), rules_, mode_)), seats_(game_.players()),
      stacks_(seats_.size(), storedStartingStack(game_.setup()).bits()) {
    for (int seat = 0; seat < game_.players(); ++seat) {
        entrants_[seat].name = std::move(names[seat]);
        seats_[seat].inputs.reserve(expectedInputs);
        seats_[seat].locks.reserve(expectedLocks);
        timelines_[seat].reserve(expectedLocks);
        recordStack(seat, 0);
    }
}

Recorder::Recorder(const Replay& replay)
    : Recorder(replay.setup, replay.rules, replay.mode, {}, replay.summary.date) {
    takenOver_ = replay.isTakenOver;
    std::ranges::transform(replay.summary.players, entrants_.begin(),
                           [](const PlayerSummary& player) {
                               return Entrant{player.name, player.isBot, player.botLevel};
                           });
}

void Recorder::takeOver() {
    takenOver_ = true;
    date_ = currentDate();
}

bool Recorder::isResumed() const {
    const GameSetup& setup = game_.setup();
    return takenOver_ || setup.start || !setup.seatStarts.empty() || setup.firstStage > 0 ||
           setup.stageCount;
}

void Recorder::tick(const TickInputs& inputs) {
    const bool wasFinished = game_.isFinished();
    const int round = game_.round();
    game_.tick(inputs);
    if (wasFinished) return;
    for (int seat = 0; seat < game_.players(); ++seat) {
        recordTrack(seat, inputs[seat]);
        if (game_.round() != round) recordStack(seat, 0);
        recordEvents(seat);
    }
}

void Recorder::play(const Replay& replay, Ticks until) {
    std::vector<TrackReader> readers;
    readers.reserve(replay.seats.size());
    for (const Track& track : replay.seats) readers.emplace_back(track, replay.setup);
    TickInputs inputs;
    while (game_.ticks() < until && !game_.isFinished()) {
        const Ticks idle = std::min(readers.front().nextBusyTick() - 1, until) - game_.ticks();
        if (readers.size() == 1 && idle > 0) {
            game_.wait(idle);
            recordEvents(0);
            continue;
        }
        for (std::size_t seat = 0; seat < readers.size(); ++seat)
            inputs[seat] = readers[seat].read(game_.ticks());
        tick(inputs);
    }
}

void Recorder::recordTrack(int seat, const SeatInputs& inputs) {
    Track& track = seats_[seat];
    const Lane& lane = game_.lane(seat);
    for (std::size_t index = 0; index < inputs.keys.size(); ++index)
        track.inputs.push_back({game_.ticks(), inputs.keys[index], index < inputs.madeUp});
    for (const Notice& notice : lane.landed()) track.notices.push_back({game_.ticks(), notice});
    if (lane.hasForfeited() && !track.forfeit) track.forfeit = game_.ticks();
}

void Recorder::recordEvents(int seat) {
    // A phase or a stage may begin, and change the stack, with no event to say so.
    bool stackChanged = !game_.setup().mode.phases.empty() || !game_.setup().mode.stages.empty();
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
    const Statistics& statistics = game_.lane(seat).statistics();
    timelines_[seat].push_back({game_.playTime(), statistics.pieces, engine.lines(), engine.score(),
                                statistics.garbageCleared,
                                seats_.size() > 1 ? statistics.attack : 0});
    // A phase may have other shapes than the rules that a stored lock is read by. The change of
    // the stack then tells what the lock cannot.
    const Shape& shape = game_.rules().shapeOf(lock.piece);
    if (!reproducible_ || (!game_.setup().mode.phases.empty() &&
                           !Bitboard{game_.rules().board}.fits(shape, lock.piece.at)))
        return;
    seats_[seat].locks.push_back(
        {game_.ticks(), lock.piece, lock.spin, engine.score(), engine.level()});
    stacks_[seat].stamp(shape, lock.piece.at);
    stacks_[seat].clearFullRows(game_.rules().clearLimit());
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
    Replay past = replay();
    past.rules = std::move(rules);
    past.mode = std::move(mode);
    Recorder again(past);
    again.play(past, past.length);
    *this = std::move(again);
}

void Recorder::change(LoadedRuleset rules, LoadedMode mode) {
    if (reproducible_ && rules.recordKey == rules_.recordKey && mode.recordKey == mode_.recordKey) {
        replayUnder(std::move(rules), std::move(mode));
        return;
    }
    const Mode played = modeUnder(mode, rules);
    takenOver_ = isResumed();
    reproducible_ = false;
    rules_ = std::move(rules);
    mode_ = std::move(mode);
    game_.change(rules_.rules, played);
}

ReplaySummary Recorder::summary() const {
    ReplaySummary summary{date_, printable(game_.rules().name), printable(game_.setup().mode.name),
                          outcomeOf(game_), game_.playTime()};
    for (int seat = 0; seat < game_.players(); ++seat) {
        const Lane& lane = game_.lane(seat);
        const Entrant& who = entrants_[seat];
        summary.players.push_back({printable(who.name), lane.engine().score(),
                                   lane.engine().lines(), lane.engine().level(),
                                   lane.statistics().pieces, lane.statistics().keys,
                                   game_.referee().winsOf(seat), who.isBot, who.botLevel,
                                   lane.hasForfeited(), game_.setup().handicaps[seat]});
    }
    return summary;
}

std::string Recorder::finalHash() const {
    std::string values{outcomeNames[indexOf(outcomeOf(game_))]};
    const auto add = [&values](auto number) {
        fmt::format_to(std::back_inserter(values), " {}", number);
    };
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
            .finalHash = finalHash(),
            .isTakenOver = takenOver_};
}

} // namespace kickwell
