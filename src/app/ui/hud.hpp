#pragma once

#include "app/render/canvas.hpp"
#include "app/ui/goal_stat.hpp"
#include "match/game.hpp"
#include "match/hud_items.hpp"

#include <chrono>
#include <optional>
#include <string>

// Which figures a game shows around its boards, and what they say.
namespace kickwell::app {

class PlayLog;

/// What only the scene knows of a single player's game.
struct Coaching {
    std::optional<std::chrono::microseconds> pace; ///< Behind the best game, or else negative.
    std::optional<int> finesseFaults;
    bool isFinesseAsked = false; ///< For this game, whatever the settings say.
};

/// What the mode needs, as the theme, the ruleset, the mode and the player have changed that.
[[nodiscard]] std::vector<std::string> hudNamesFor(const Canvas& canvas, const Lane& lane);
[[nodiscard]] bool isOnHud(const Canvas& canvas, const Lane& lane, HudItem item);

[[nodiscard]] SideStats soloStats(const Canvas& canvas, const Game& game, const PlayLog& log,
                                  const Coaching& coaching);
/// Those of the round in play.
[[nodiscard]] SideStats rivalStats(const Canvas& canvas, const Game& game, int seat);

/// The time played by one seat, which stands still while that seat is out.
[[nodiscard]] std::chrono::microseconds playTimeOf(const Game& game, int seat);

/// Whether the level of this game ever changes, or is the player's choice.
[[nodiscard]] bool levelMatters(const Lane& lane);

/// Draws the stage, the phase or a trigger's text, and cuts their room off the top of `area`. A
/// mode that has any of them keeps that room all the time, so that the board never moves.
void cutModeNotes(Canvas& canvas, Rect& area, const Lane& lane);

/// The text of the trigger that ended a single player's game, if one did and had any.
[[nodiscard]] std::string endingMessage(const Game& game);

} // namespace kickwell::app
