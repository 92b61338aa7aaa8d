#pragma once

#include "engine/editor.hpp"
#include "match/mode_state.hpp"
#include "match/statistics.hpp"

#include <array>
#include <memory>
#include <string_view>
#include <vector>

namespace kickwell {

inline constexpr int maxSeats = 8;

/// A seat with this handicap receives no attacks at all.
inline constexpr int fullHandicap = 10;

/// Raised whenever a correction makes the same tracks give a different match. Replays store it and
/// are played by it. In revision 1, attacks of one tick passed through each other, Right won over
/// Left when both were held into a new round, and the time played was that of the first seat.
inline constexpr int matchRevision = 2;

/// Whom an attack goes to, among the opponents who are still in.
enum class Targeting : std::uint8_t {
    InTurn,
    Random,
    Payback, ///< The latest attacker, or else in turn.
};
inline constexpr std::array<std::string_view, 3> targetingNames{"in_turn", "random", "payback"};

/// Where one seat takes up a match that was under way.
struct SeatStart {
    Position position;
    int wins = 0;
    Statistics statistics;
    int garbageRaised = 0; ///< Of the mode's garbage, in this round.
    std::optional<SavedMode> mode;
};

/// Everything that decides a game, apart from its tracks.
struct GameSetup {
    std::shared_ptr<const Ruleset> rules;
    Mode mode;
    std::uint64_t seed = 0;
    std::optional<int> level;
    bool endless = false;      ///< The goal of the last level is lifted.
    std::optional<int> rounds; ///< In place of the mode's.
    Ticks countdown = 0;       ///< Before each round.
    std::array<Handling, maxSeats> handling{};
    std::optional<Position> start;     ///< For every seat. Without a board, it gets the mode's.
    std::vector<SeatStart> seatStarts; ///< In place of `start`, by seat, for the first round.
    int firstStage = 0;                ///< Of a mode with stages: where to begin,
    std::optional<int> stageCount;     ///< and how many to play, if not all the rest.
    Ticks flight = 0; ///< From a notice's cause until it is due. Without any, none is ever late.
    Targeting targeting = Targeting::InTurn;
    int revision = matchRevision;
    /// For each seat, the tenths of the attacks aimed at it that are not sent.
    std::array<int, maxSeats> handicaps{};

    [[nodiscard]] int roundsToWin() const { return rounds.value_or(mode.rounds); }
    [[nodiscard]] bool hasHandicap() const { return handicaps != decltype(handicaps){}; }
};

} // namespace kickwell
