#pragma once

#include "match/ledger.hpp"
#include "match/statistics.hpp"

#include <functional>

namespace kickwell {

enum class Outcome : std::uint8_t { Unfinished, Won, Lost };
inline constexpr std::array<std::string_view, 3> outcomeNames{"unfinished", "won", "lost"};

/// One player's engine under a mode, on a clock of its own. It is a value and waits for no other
/// lane: the same setup and track always give the same lane.
class Lane {
public:
    explicit Lane(std::shared_ptr<const GameSetup> setup, int seat = 0);

    /// Plays one tick. Once there is an outcome, that is the same as `rest`.
    void tick(const SeatInputs& inputs = {});

    /// As `tick` without input, from once to `most` times: it never goes past a tick with an event.
    /// Nearly all ticks of a replay are such, and this plays them faster.
    void wait(Ticks most);

    /// Counts a tick in which the engine stands still, as between rounds. Keys are still followed.
    void rest(const SeatInputs& inputs = {});

    /// Lands a notice at the end of the latest tick.
    void land(const Notice& notice);

    /// Changes the engine between ticks, through an `Editor`, and judges the mode as after a tick.
    void edit(const std::function<void(Engine&)>& change);

    /// `absent` are the seats that have left the match.
    void startNextRound(std::bitset<maxSeats> absent);

    /// Plays on under edited rules or an edited mode.
    void changeSetup(std::shared_ptr<const GameSetup> setup);

    /// Changes the engine and the totals and judges nothing: for a replay's stored placements.
    void overwrite(const std::function<void(Engine&, Statistics&)>& change);

    [[nodiscard]] const GameSetup& setup() const { return *setup_; }
    [[nodiscard]] int seat() const { return seat_; }
    [[nodiscard]] const Engine& engine() const { return engine_; }
    [[nodiscard]] Ticks ticks() const { return ticks_; }
    [[nodiscard]] int round() const { return round_; } ///< From 1.

    /// Of this round: won at the mode's goal, and lost by topping out or giving up.
    [[nodiscard]] Outcome outcome() const { return outcome_; }
    [[nodiscard]] bool hasForfeited() const { return hasForfeited_; }

    /// These three are of the latest tick or edit.
    [[nodiscard]] std::span<const Event> events() const { return eventsOf(engine_); }
    [[nodiscard]] std::span<const Attack> attacks() const { return attacks_; }
    [[nodiscard]] std::span<const Notice> landed() const { return landed_; }

    /// Over all rounds. Of garbage, they count only the mode's own.
    [[nodiscard]] const Statistics& statistics() const { return statistics_; }
    /// Of this round's locks. They count all garbage.
    [[nodiscard]] const Statistics& roundStatistics() const { return roundStatistics_; }

    /// What a lane needs, besides a position and the wins, to take up from this one.
    [[nodiscard]] SeatStart totals() const {
        return {.statistics = statistics_, .garbageRaised = garbageRaised_};
    }

    /// The rows of the mode's garbage still to be cleared, if they have a total.
    [[nodiscard]] std::optional<int> garbageLeft() const;
    [[nodiscard]] bool isTimeUp() const { return engine_.now() >= timeLimit_; }

private:
    void beginRound(std::bitset<maxSeats> absent);
    void forgetLatest();
    void takeInputs(const SeatInputs& inputs);
    void followEvents();
    void followLock(const Event& event);
    void topUpGarbage();

    std::shared_ptr<const GameSetup> setup_; ///< Shared, so that snapshots are cheap.
    int seat_;
    int round_ = 1;
    Engine engine_;
    Ticks ticks_ = 0;
    Ticks timeLimit_;
    Outcome outcome_ = Outcome::Unfinished;
    bool hasForfeited_ = false;
    Statistics statistics_;
    Statistics roundStatistics_;
    int garbageRaised_ = 0; ///< Of the mode's garbage, in this round.
    int garbageRows_ = 0;   ///< At the bottom of the stack, as of the event last followed.
    PressedKeys held_;      ///< For the next round's engine.
    Ledger ledger_;
    std::vector<Attack> attacks_;
    std::vector<Notice> landed_;
};

} // namespace kickwell
