#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// Totals and trends over all of the player's records.
[[nodiscard]] std::unique_ptr<Scene> makeTotalsScene(Context& context);

} // namespace kickwell::app
