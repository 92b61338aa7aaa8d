#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// Chooses the ruleset for every mode that brings none of its own.
[[nodiscard]] std::unique_ptr<Scene> makeRulesScene(Context& context);

} // namespace kickwell::app
