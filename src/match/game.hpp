#pragma once

#include "engine/editor.hpp"
#include "engine/mode.hpp"
#include "match/statistics.hpp"

#include <array>
#include <memory>
#include <span>
#include <vector>

namespace kickwell {

inline constexpr int maxSeats = 2;

/// Everything that decides a game, apart from its inputs.
struct GameSetup {
    std::shared_ptr<const Ruleset> rules;
    Mode mode;
    std::uint64_t seed = 0;
    std::optional<int> level;
    bool endless = false;      ///< The goal of the last level is lifted.
    std::optional<int> rounds; ///< In place of the mode's.
    Ticks countdown = 0;       ///< Before each round.
    std::array<Handling, maxSeats> handling{};
    std::optional<Position> start; ///< In place of the mode's stack, for a game that is resumed.
};

/// The inputs of one tick, by seat.
using TickInputs = std::array<std::span<const Input>, maxSeats>;

/// One player's place in a game.
struct Player {
    Engine engine;
    Statistics statistics; ///< Over all rounds.
    int wins = 0;
    int garbageRaised = 0;                ///< Of the mode's garbage, in this round.
    std::bitset<actionNames.size()> held; ///< Between rounds, when no engine follows the keys.
};

/// A mode being played: one or two engines, the goal, the garbage between them, and the rounds.
/// Like an engine it is a value, and the same setup and inputs always give the same game.
class Game {
public:
    enum class Status : std::uint8_t {
        Playing,
        BetweenRounds,
        Won,  ///< The goal is reached, or one of two players has taken the match.
        Lost, ///< The only player has topped out.
    };

    explicit Game(GameSetup setup);

    /// Plays one tick; `events` then tells what happened. Does nothing once the game is finished.
    void tick(const TickInputs& inputs = {});

    /// As `tick` without input, from once to `most` times: it never goes past a tick with an event.
    /// Nearly all ticks of a replay are such, and this plays them faster.
    void wait(Ticks most);

    [[nodiscard]] const GameSetup& setup() const { return *setup_; }
    [[nodiscard]] const Ruleset& rules() const { return *setup_->rules; }
    [[nodiscard]] std::span<const Player> seats() const { return seats_; }
    [[nodiscard]] const Engine& engine(int seat = 0) const { return seats_[seat].engine; }
    [[nodiscard]] std::span<const Event> events(int seat = 0) const {
        return eventsOf(engine(seat));
    }

    /// How often `tick` has been called, countdowns included: the time stamp of a replay's inputs.
    [[nodiscard]] Ticks ticks() const { return ticks_; }

    /// The time played, without countdowns or the pauses between rounds.
    [[nodiscard]] std::chrono::microseconds playTime() const;

    [[nodiscard]] Status status() const { return status_; }
    [[nodiscard]] bool isFinished() const {
        return status_ == Status::Won || status_ == Status::Lost;
    }
    [[nodiscard]] int round() const { return round_; } ///< From 1.
    [[nodiscard]] int roundsToWin() const { return setup_->rounds.value_or(setup_->mode.rounds); }

    /// Who took the latest round of two players; nobody after a draw.
    [[nodiscard]] std::optional<int> roundWinner() const { return roundWinner_; }

    /// The rows of the mode's garbage still to be cleared, if they have a total.
    [[nodiscard]] std::optional<int> garbageLeft(int seat = 0) const;

    /// Plays on under edited rules or an edited mode with as many players.
    /// Inputs alone no longer reproduce the game after this.
    void change(std::shared_ptr<const Ruleset> rules, const Mode& mode);

    /// Counts a tick without playing it, and opens the seats to an `Editor`: for a replay that
    /// shows its stored placements because its inputs no longer reproduce them.
    void skipTick(Status status);
    [[nodiscard]] std::span<Player> editablePlayers() { return seats_; }

private:
    [[nodiscard]] Engine makeEngine(int seat) const;
    void startNextRound();
    void trackHeldKeys(const TickInputs& inputs);
    /// Both return whether anything happened.
    bool playSeat(Player& seat, std::span<const Input> inputs);
    bool followEvents(Player& seat);
    void topUpGarbage(Player& seat) const;
    void exchangeAttacks();
    [[nodiscard]] bool hasReachedGoal(int seat) const;
    void judgeSolo();
    void judgeRound();

    std::shared_ptr<const GameSetup> setup_; ///< Shared, so that snapshots are cheap.
    std::vector<Player> seats_;
    Status status_ = Status::Playing;
    Ticks ticks_ = 0;
    Ticks timeLimit_ = 0;
    Ticks earlierRoundsTime_ = 0;
    Ticks nextRoundAt_ = 0;
    int round_ = 1;
    std::optional<int> roundWinner_;
};

} // namespace kickwell
