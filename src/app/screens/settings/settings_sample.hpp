#pragma once

#include "kickwell/engine.hpp"

namespace kickwell::app {

/// A game a few pieces in, always the same, to show how things look.
[[nodiscard]] Engine sampleGame(const std::shared_ptr<const Ruleset>& rules);

} // namespace kickwell::app
