#include "bot/move_source.hpp"

#include <fmt/format.h>

namespace kickwell::bot {

Plan requirePlan(MoveSource& source, MovePlanner& planner) {
    if (std::optional<Plan> plan = source.choose(planner)) return std::move(*plan);
    throw Forfeit(fmt::format("The bot cannot play these rules: it finds no way to lock a piece "
                              "within {seconds} seconds",
                              fmt::arg("seconds", PathFinder::longestWait.count())));
}

} // namespace kickwell::bot
