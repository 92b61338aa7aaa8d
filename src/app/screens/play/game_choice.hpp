#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// Who can play at one machine. Bots take any other seats.
inline constexpr int mostPeople = 2;

/// How a game starts, beyond the context's ruleset, mode and settings.
struct GameChoice {
    /// Who takes the second seat, if the mode has one.
    enum class Rival : std::uint8_t { Bot, OutsideBot, Person };

    std::optional<std::uint64_t> seed; ///< A new one for each game, if not given.
    int standInLevel = 0; ///< The bot plays for the player at this level, unless it is 0.
    Rival rival = Rival::Bot;
    std::optional<int> botLevel; ///< Of the rivals, in place of the one in the settings.
    std::array<Device, mostPeople> devices{}; ///< Of two people.
    bool isRestart = false;                   ///< The countdown is brief, and nothing is resumed.
};

/// The level from which a mode starts under these rules and the context's settings.
[[nodiscard]] int startingLevel(const Context& context, const Ruleset& rules, const Mode& mode);

/// The levels that a player may start from, lowest first.
[[nodiscard]] std::vector<int> startingLevels(const Ruleset& rules);

/// Whether the mode would end with the ruleset's last level, so that "endless" means something.
[[nodiscard]] bool canBeEndless(const Ruleset& rules, const Mode& mode);

/// Whether the player picks the length of a match: a mode that asks for its own keeps it.
[[nodiscard]] bool canChooseRounds(const Mode& mode);

/// Whether the player picks the number of bots: a mode for more than two keeps its own.
[[nodiscard]] bool canChooseBots(const Mode& mode);

/// The seats of a new game of the context's mode.
[[nodiscard]] int seatsFor(const Context& context, const GameChoice& choice);

/// The mode with so many seats, if its bots can be chosen; otherwise as it is.
[[nodiscard]] LoadedMode withSeats(const LoadedMode& mode, int seats);

[[nodiscard]] Ticks countdownFor(const Ruleset& rules, const GameChoice& choice);

/// The setup of a new game of the context's mode, for a player with the context's handling.
[[nodiscard]] GameSetup setupFor(Context& context, const GameChoice& choice);

/// The records of a mode under these rules and the context's settings, once they have been read.
[[nodiscard]] std::optional<RecordTable>
recordsFor(const Context& context, const LoadedRuleset& rules, const LoadedMode& mode);

} // namespace kickwell::app
