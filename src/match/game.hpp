#pragma once

#include "match/referee.hpp"

#include <chrono>
#include <ranges>

namespace kickwell {

/// One seat of a game, at a glance. It refers into the game.
struct Player {
    const Engine& engine;         // NOLINT(cppcoreguidelines-avoid-const-or-ref-data-members)
    const Statistics& statistics; // NOLINT(cppcoreguidelines-avoid-const-or-ref-data-members)
    int wins = 0;
};

/// How one round of a match ended.
struct RoundResult {
    int number = 1;
    std::optional<int> winner;
    std::chrono::microseconds time{0};
    std::array<int, maxSeats> places{};
    std::array<int, maxSeats> attacks{};
    std::array<std::chrono::microseconds, maxSeats> timesIn{}; ///< Until each was out.
};

/// A mode being played on one machine: its lanes in step, their referee, and the rounds.
/// Like an engine it is a value, and the same setup and inputs always give the same game.
class Game {
public:
    enum class Status : std::uint8_t {
        Playing,
        BetweenRounds,
        Won,  ///< The goal is reached, or one of several players has taken the match.
        Lost, ///< The only player has topped out, or lost by the mode's rules.
    };

    explicit Game(GameSetup setup);

    /// Plays one tick; `events` then tells what happened. Does nothing once the game is finished.
    void tick(const TickInputs& inputs = {});

    /// A single player's `Lane::wait`.
    void wait(Ticks most);

    /// Plays a tick of only these lanes, and lands the notices given on trust. It serves to show
    /// a match whose lanes are out of step and whose referee is elsewhere, and ends no round.
    void tickApart(std::bitset<maxSeats> seats, const TickInputs& inputs);

    [[nodiscard]] const GameSetup& setup() const { return lanes_.front().setup(); }
    [[nodiscard]] const Ruleset& rules() const { return *setup().rules; }
    [[nodiscard]] int players() const { return static_cast<int>(lanes_.size()); }
    [[nodiscard]] const Lane& lane(int seat = 0) const { return lanes_[seat]; }
    [[nodiscard]] const Referee& referee() const { return referee_; }
    [[nodiscard]] const Engine& engine(int seat = 0) const { return lane(seat).engine(); }
    [[nodiscard]] std::span<const Event> events(int seat = 0) const { return lane(seat).events(); }

    /// A `Player` for each seat.
    [[nodiscard]] auto seats() const {
        return std::views::transform(std::span{lanes_}, [this](const Lane& each) {
            return Player{each.engine(), each.statistics(), referee_.winsOf(each.seat())};
        });
    }

    /// How many ticks have been played, countdowns included: the time stamp of a replay's inputs.
    [[nodiscard]] Ticks ticks() const { return ticks_; }

    /// The clock of the round, which runs while anyone plays; negative during the countdown.
    [[nodiscard]] Ticks now() const;

    /// The time played, without countdowns, pauses, or phases that stop the clock.
    [[nodiscard]] std::chrono::microseconds playTime() const;

    [[nodiscard]] Status status() const { return status_; }
    [[nodiscard]] bool isFinished() const {
        return status_ == Status::Won || status_ == Status::Lost;
    }
    [[nodiscard]] int round() const { return lane().round(); } ///< From 1.
    [[nodiscard]] int roundsToWin() const { return setup().roundsToWin(); }
    [[nodiscard]] std::optional<int> roundWinner() const { return referee_.roundWinner(); }

    /// Those that have ended since the game was set up.
    [[nodiscard]] std::span<const RoundResult> roundResults() const { return roundResults_; }

    /// Who has taken a finished match of several players.
    [[nodiscard]] std::optional<int> winner() const;

    [[nodiscard]] std::optional<int> garbageLeft(int seat = 0) const {
        return lane(seat).garbageLeft();
    }

    /// Plays on under edited rules or an edited mode with as many players.
    /// Inputs alone no longer reproduce the game after this.
    void change(std::shared_ptr<const Ruleset> rules, const Mode& mode);

    /// Counts a tick without playing it: for a replay that shows its stored placements because its
    /// inputs no longer reproduce them.
    void skipTick(Status status);

private:
    friend class PlacementPlayback;

    void judgeSolo();
    void playMatchTick(const TickInputs& inputs);
    void noteRoundResult();
    void startNextRound();
    [[nodiscard]] Ticks roundTime() const;

    std::vector<Lane> lanes_;
    Referee referee_;
    Status status_ = Status::Playing;
    Ticks ticks_ = 0;
    Ticks earlierRoundsTime_ = 0;
    Ticks nextRoundAt_ = 0;
    std::vector<RoundResult> roundResults_;
};

} // namespace kickwell
