#pragma once

#include "replay/placement_playback.hpp"

namespace kickwell {

/// A replay being watched. Making one plays it through, to check it and to take snapshots.
class Playback final : public Playable {
public:
    explicit Playback(Replay replay, CancelToken cancel = {});

    [[nodiscard]] const Replay& replay() const { return *replay_; }

    /// The game at this moment; its events are those of the latest tick.
    [[nodiscard]] const Game& game() const override { return game_; }
    [[nodiscard]] Ticks now() const { return game_.ticks(); }
    [[nodiscard]] Ticks length() const { return replay_->length; }
    [[nodiscard]] bool atEnd() const override { return now() >= length(); }

    /// Whether this engine plays the inputs differently, so that `game` shows the stored
    /// placements instead.
    [[nodiscard]] bool diverged() const { return placements_.has_value(); }

    /// The replay's tracks, for a `Session` that runs this playback.
    [[nodiscard]] Session::Sources sources() const;
    void tick(const TickInputs& inputs) override;

    /// Plays one tick without a session. Returns false, and does nothing, at the end.
    bool advance();

    /// Goes to any tick, earlier or later; one outside the replay means its nearer end.
    void seek(Ticks tick);

    /// Seek to just after a seat's nearest lock, or else to that end of the replay.
    void previousPiece(int seat = 0);
    void nextPiece(int seat = 0);

    [[nodiscard]] bool isHeld(Action action, int seat = 0) const;

    /// A game that plays on from this moment, with every key released.
    [[nodiscard]] Recorder resume() const;

private:
    void takeSnapshots(CancelToken cancel);
    void playTo(Ticks stop);
    [[nodiscard]] Recorder recorderAtPosition() const;

    std::shared_ptr<const Replay> replay_;
    std::optional<PlacementPlayback> placements_;
    Game game_;
    std::vector<TrackReader> readers_;
    TickInputs inputs_; ///< Kept only because making one for each tick would slow seeking.
    Ticks snapshotInterval_;
    std::vector<Game> snapshots_; ///< Number n is the game at n intervals.
};

} // namespace kickwell
