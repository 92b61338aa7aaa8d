#pragma once

#include "app/ui/player_view.hpp"
#include "match/game.hpp"

#include <optional>
#include <string>

// What a mode has to say around a board.
namespace kickwell::app {

/// "12", or "12 / 40".
[[nodiscard]] std::string towards(std::int64_t count, std::optional<std::int64_t> goal);

/// A name in a mode's file as a label: "credit_roll" is "Credit roll".
[[nodiscard]] std::string labelOfName(std::string name);

/// How far the lane has come with each part of its goal, but for a time to last.
[[nodiscard]] std::vector<Stat> goalStats(const Lane& lane);

/// `extra` are the scene's own, which come last.
[[nodiscard]] SideStats soloStats(const Game& game, const std::vector<Stat>& extra);
[[nodiscard]] SideStats rivalStats(const Game& game, int seat);

/// The level to show: a game that is won does not go on to the one after its last.
[[nodiscard]] int shownLevel(const Game& game);

/// Draws the stage, the phase or a trigger's text, and cuts their room off the top of `area`. A
/// mode that has any of them keeps that room all the time, so that the board never moves.
void cutModeNotes(Canvas& canvas, Rect& area, const Lane& lane);

/// The text of the trigger that ended a single player's game, if one did and had any.
[[nodiscard]] std::string endingMessage(const Game& game);

} // namespace kickwell::app
