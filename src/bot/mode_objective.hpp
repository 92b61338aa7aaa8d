#pragma once

#include "match/lane.hpp"
#include "search/bot/objective.hpp"

namespace kickwell::bot {

/// What a lane's mode asks of the bot now. Null if staying alive and scoring are all there is to
/// it.
[[nodiscard]] std::shared_ptr<const Objective> objectiveOf(const Lane& lane);

/// Tells the player of a part of a mode for which the bot cannot plan, if it has one.
[[nodiscard]] std::optional<std::string> caveatFor(const Mode& mode);

} // namespace kickwell::bot
