#pragma once

#include "app/screens/play/game_start.hpp"

namespace kickwell::app {

/// The player's chosen mode, rules and starting level have no part in it, and stay as they are.
[[nodiscard]] GameStart dailyStart(Date date);

/// `start.again()`, unless that is the daily game of a day that is over, which would count for
/// nothing. Then it is today's, and the player is told.
[[nodiscard]] GameStart retryStart(Context& context, const GameStart& start);

} // namespace kickwell::app
