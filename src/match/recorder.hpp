#pragma once

#include "match/recording.hpp"
#include "match/session.hpp"

namespace kickwell {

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

/// The stack to which a replay's stored locks and changes are applied.
[[nodiscard]] Board storedStartingStack(const GameSetup& setup);

using PlayerNames = std::array<std::string, maxSeats>;

[[nodiscard]] PlayerNames namesOf(const ReplaySummary& summary);

/// Who sits in a seat, as in `PlayerSummary`.
struct Entrant {
    std::string name;
    bool isBot = false;
    int botLevel = 0;
};

/// A game that is being played and recorded. It is a value: a copy can be saved on another thread.
class Recorder final : public Playable {
public:
    /// The rules and mode of `setup` are replaced by those of `rules` and `mode`.
    Recorder(GameSetup setup, LoadedRuleset rules, LoadedMode mode, PlayerNames names = {},
             Date date = currentDate());

    /// A replay's game at its start, with its players and date.
    explicit Recorder(const Replay& replay);

    /// Plays and records one tick, as `Game::tick` does.
    void tick(const TickInputs& inputs) override;
    void tick() { tick({}); }

    /// Plays and records a replay's tracks until the game has had `until` ticks, or is finished.
    void play(const Replay& replay, Ticks until);

    void setEntrant(int seat, Entrant entrant) { entrants_[seat] = std::move(entrant); }

    /// Makes it a game of its own, begun today from a moment of another.
    void takeOver();

    /// Plays on under edited files. Unless only their looks changed, there is then no replay, and
    /// no record.
    void change(LoadedRuleset rules, LoadedMode mode);

    [[nodiscard]] const Game& game() const override { return game_; }
    [[nodiscard]] bool atEnd() const override { return game_.isFinished(); }
    [[nodiscard]] const Entrant& entrant(int seat = 0) const { return entrants_[seat]; }
    [[nodiscard]] const LoadedRuleset& rules() const { return rules_; }
    [[nodiscard]] const LoadedMode& mode() const { return mode_; }
    [[nodiscard]] std::span<const Moment> timeline(int seat = 0) const { return timelines_[seat]; }
    [[nodiscard]] std::span<const ReplaySeat> seats() const { return seats_; }
    [[nodiscard]] bool isReproducible() const { return reproducible_; }

    /// Whether it was taken over from a replay or began from a position, and so can set no record.
    [[nodiscard]] bool isResumed() const;

    [[nodiscard]] ReplaySummary summary() const;

    /// A hash of the values that docs/replay-format.md lists. That list never changes.
    [[nodiscard]] std::string finalHash() const;

    /// The game so far, finished or not. It verifies only if `isReproducible()`.
    [[nodiscard]] Replay replay() const;

private:
    void replayUnder(LoadedRuleset rules, LoadedMode mode);
    void recordTrack(int seat, const SeatInputs& inputs);
    void recordEvents(int seat);
    void recordLock(int seat, const Event& lock);
    void recordStack(int seat, int risenRows);

    LoadedRuleset rules_;
    LoadedMode mode_;
    std::array<Entrant, maxSeats> entrants_;
    Date date_;
    Game game_;
    std::vector<ReplaySeat> seats_;
    std::array<std::vector<Moment>, maxSeats> timelines_;
    std::vector<Bitboard> stacks_; ///< As the stored locks and changes leave them.
    bool reproducible_ = true;
    bool takenOver_ = false;
};

} // namespace kickwell
