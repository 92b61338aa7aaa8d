#include "replay/playback.hpp"

namespace kickwell {
namespace {

// A seek plays at most one interval; these bound that time, and the memory of the snapshots.
constexpr Ticks shortestSnapshotInterval = 16'384;
constexpr Ticks mostSnapshots = 512;

std::optional<PlacementPlayback> placementsIfDiverged(const Replay& replay, CancelToken cancel) {
    return verify(replay, cancel).passed() ? std::nullopt
                                           : std::optional(PlacementPlayback(replay));
}

} // namespace

Playback::Playback(Replay replay, CancelToken cancel)
    : replay_(std::make_shared<const Replay>(std::move(replay))),
      placements_(placementsIfDiverged(*replay_, cancel)),
      game_(placements_ ? placements_->start() : Game(replay_->setup)),
      snapshotInterval_(std::max(shortestSnapshotInterval, length() / mostSnapshots)) {
    for (const Track& track : replay_->seats) readers_.emplace_back(track, replay_->setup);
    takeSnapshots(cancel);
}

void Playback::takeSnapshots(CancelToken cancel) {
    for (Ticks stop = 0; stop <= length(); stop += snapshotInterval_) {
        cancel.throwIfCancelled();
        playTo(stop);
        snapshots_.push_back(game_);
    }
    seek(0);
}

Session::Sources Playback::sources() const {
    Session::Sources sources;
    for (const Track& track : replay_->seats)
        sources.push_back(std::make_shared<TrackSource>(track, replay_->setup));
    return sources;
}

void Playback::tick(const TickInputs& inputs) {
    if (placements_)
        placements_->advance(game_);
    else
        game_.tick(inputs);
}

bool Playback::advance() {
    if (atEnd()) return false;
    for (std::size_t seat = 0; seat < readers_.size(); ++seat)
        inputs_[seat] = readers_[seat].read(now());
    tick(inputs_);
    return true;
}

void Playback::playTo(Ticks stop) {
    while (now() < stop) {
        advance();
        const Ticks idle = std::min(readers_.front().nextBusyTick() - 1, stop) - now();
        if (idle > 0 && readers_.size() == 1 && !diverged()) game_.wait(idle);
    }
}

void Playback::seek(Ticks tick) {
    tick = std::clamp<Ticks>(tick, 0, length());
    const Game& snapshot = snapshots_[tick / snapshotInterval_];
    if (tick < now() || now() < snapshot.ticks()) game_ = snapshot;
    playTo(tick);
}

void Playback::previousPiece(int seat) {
    const std::vector<StoredLock>& locks = replay_->seats[seat].locks;
    const auto later = std::ranges::lower_bound(locks, now(), {}, &StoredLock::tick);
    seek(later == locks.begin() ? 0 : std::prev(later)->tick);
}

void Playback::nextPiece(int seat) {
    const std::span<const StoredLock> coming = after(replay_->seats[seat].locks, now());
    seek(coming.empty() ? length() : coming.front().tick);
}

bool Playback::isHeld(Action action, int seat) const {
    const std::vector<TimedInput>& inputs = replay_->seats[seat].inputs;
    for (std::size_t made = inputs.size() - after(inputs, now()).size(); made > 0; --made)
        if (const Input input = inputs[made - 1].input; input.action == action)
            return input.pressed;
    return false;
}

Recorder Playback::resume() const {
    Recorder recorder = diverged() ? recorderAtPosition() : Recorder(*replay_);
    recorder.takeOver();
    if (diverged()) return recorder;

    recorder.play(*replay_, now());
    std::array<std::vector<Input>, maxSeats> releases;
    TickInputs inputs;
    for (int seat = 0; seat < game_.players(); ++seat) {
        const PressedKeys held = replay_->seats[seat].heldAfter(now());
        for (const Action action : held.actions()) releases[seat].push_back({action, false});
        inputs[seat] = releases[seat];
        inputs[seat].madeUp = releases[seat].size();
    }
    if (std::ranges::any_of(releases, [](const auto& keys) { return !keys.empty(); }))
        recorder.tick(inputs);
    return recorder;
}

Recorder Playback::recorderAtPosition() const {
    GameSetup setup = replay_->setup;
    setup.level = game_.engine().level();
    setup.seatStarts.clear();
    if (game_.players() == 1)
        setup.start = positionOf(game_.engine());
    else
        for (const Player& seat : game_.seats())
            setup.seatStarts.push_back({positionOf(seat.engine)});
    return {std::move(setup), replay_->rules, replay_->mode, namesOf(replay_->summary)};
}

} // namespace kickwell
