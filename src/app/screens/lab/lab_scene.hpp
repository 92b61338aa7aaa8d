#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// The Kick Lab, on the ruleset in use.
[[nodiscard]] std::unique_ptr<Scene> makeLabScene(Context& context);

} // namespace kickwell::app
