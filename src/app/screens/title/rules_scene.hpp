#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// Lists every ruleset, the player's own included, to choose from.
[[nodiscard]] std::unique_ptr<Scene> makeRulesScene(Context& context);

/// Turns to the previous or the next ruleset that loads.
void stepRules(Context& context, int step);

} // namespace kickwell::app
