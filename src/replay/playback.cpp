#include "replay/playback.hpp"

namespace kickwell {
namespace {

// A seek plays at most one interval; these bound that time, and the memory of the snapshots.
constexpr Ticks shortestSnapshotInterval = 16'384;
constexpr Ticks mostSnapshots = 512;

std::optional<PlacementPlayback> placementsIfDiverged(const Replay& replay) {
    return verify(replay).passed() ? std::nullopt : std::optional(PlacementPlayback(replay));
}

} // namespace

Playback::Playback(Replay replay)
    : replay_(std::make_shared<const Replay>(std::move(replay))),
      placements_(placementsIfDiverged(*replay_)),
      game_(placements_ ? placements_->start() : Game(replay_->setup)), feed_(*replay_),
      snapshotInterval_(std::max(shortestSnapshotInterval, length() / mostSnapshots)) {
    takeSnapshots();
}

void Playback::takeSnapshots() {
    for (Ticks tick = 0; tick <= length(); tick += snapshotInterval_) {
        while (now() < tick) advance();
        snapshots_.push_back(game_);
    }
    seek(0);
}

bool Playback::advance() {
    if (atEnd()) return false;
    if (placements_)
        placements_->advance(game_);
    else
        game_.tick(feed_.next());
    return true;
}

void Playback::seek(Ticks tick) {
    tick = std::clamp<Ticks>(tick, 0, length());
    const Game& snapshot = snapshots_[tick / snapshotInterval_];
    if (tick < now() || now() < snapshot.ticks()) {
        game_ = snapshot;
        feed_ = InputFeed(*replay_, now());
    }
    while (now() < tick) advance();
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
    GameSetup setup = replay_->setup;
    if (diverged()) {
        setup.start = positionOf(game_.engine());
        setup.level = game_.engine().level();
    }
    Recorder recorder(std::move(setup), replay_->rules, replay_->mode, namesOf(replay_->summary));
    recorder.takenOver_ = true;
    if (diverged()) return recorder;

    InputFeed feed(*replay_);
    for (Ticks tick = 0; tick < now(); ++tick) recorder.tick(feed.next());
    std::array<std::vector<Input>, maxSeats> releases;
    for (int seat = 0; seat < std::ssize(replay_->seats); ++seat)
        for (std::size_t index = 0; index < actionNames.size(); ++index)
            if (const auto action = static_cast<Action>(index); isHeld(action, seat))
                releases[seat].push_back({action, false});
    if (!releases[0].empty() || !releases[1].empty()) recorder.tick({releases[0], releases[1]});
    return recorder;
}

} // namespace kickwell
