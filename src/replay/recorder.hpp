#pragma once

#include "replay/replay.hpp"

namespace kickwell {

class InputFeed;

/// A player's totals just after a lock: a point of a graph, or a split to race against.
struct Moment {
    std::chrono::microseconds time{0}; ///< Played so far.
    int pieces = 0;
    int lines = 0;
    std::int64_t score = 0;
    int garbageCleared = 0;
    int attack = 0; ///< Only against a rival.

    friend bool operator==(const Moment&, const Moment&) = default;
};

using PlayerNames = std::array<std::string, maxSeats>;

[[nodiscard]] PlayerNames namesOf(const ReplaySummary& summary);

/// A game that is being played and recorded. It is a value: a copy can be saved on another thread.
class Recorder {
public:
    /// The rules and mode of `setup` are replaced by those of `rules` and `mode`.
    Recorder(GameSetup setup, LoadedRuleset rules, LoadedMode mode, PlayerNames names = {},
             Date date = currentDate());

    /// Plays and records one tick, as `Game::tick` does.
    void tick(const TickInputs& inputs = {});

    /// Plays and records a replay's inputs until the game has had `until` ticks, or is finished.
    void play(InputFeed& feed, Ticks until);

    /// Plays on under edited files. Unless only their looks changed, there is then no replay, and
    /// no record.
    void change(LoadedRuleset rules, LoadedMode mode);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const LoadedRuleset& rules() const { return rules_; }
    [[nodiscard]] const LoadedMode& mode() const { return mode_; }
    [[nodiscard]] std::span<const Moment> timeline(int seat = 0) const { return timelines_[seat]; }
    [[nodiscard]] std::span<const ReplaySeat> seats() const { return seats_; }
    [[nodiscard]] bool isReproducible() const { return reproducible_; }

    /// Whether it was taken over from a replay or began from a position, and so can set no record.
    [[nodiscard]] bool isResumed() const { return takenOver_ || game_.setup().start.has_value(); }

    [[nodiscard]] ReplaySummary summary() const;

    /// A hash of the values that docs/formats.md lists. That list never changes.
    [[nodiscard]] std::string finalHash() const;

    /// The game so far, finished or not. It verifies only if `isReproducible()`.
    [[nodiscard]] Replay replay() const;

private:
    friend class Playback;

    void replayUnder(LoadedRuleset rules, LoadedMode mode);
    void recordTick(const TickInputs& inputs, int roundBefore);
    void recordEvents(int seat);
    void recordLock(int seat, const Event& lock);
    void recordStack(int seat, int risenRows);

    LoadedRuleset rules_;
    LoadedMode mode_;
    PlayerNames names_;
    Date date_;
    Game game_;
    std::vector<ReplaySeat> seats_;
    std::array<std::vector<Moment>, maxSeats> timelines_;
    std::array<Bitboard, maxSeats> stacks_; ///< As the stored locks and changes leave them.
    bool reproducible_ = true;
    bool takenOver_ = false;
};

} // namespace kickwell
