#pragma once

#include "search/bot/situation.hpp"

#include <vector>

namespace kickwell::bot {

/// One tick in which the bot's keys change: see `KeyChange`.
struct Stroke {
    Ticks at = 0;
    std::optional<Action> press;
    Piece expected; ///< The piece in play just before.
};

/// Strokes that a copy of the engine has shown to carry out a choice.
struct Plan {
    Choice choice;
    std::vector<Stroke> strokes; ///< In order of time.
    Ticks locksAt = 0;
};

} // namespace kickwell::bot
