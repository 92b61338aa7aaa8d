#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// Edits `handling`, which is part of the settings, with a board to try it on. Unless a `detail` is
/// given, the heading names the rules.
[[nodiscard]] std::unique_ptr<Scene> makeHandlingScene(Context& context, Handling& handling,
                                                       std::string detail = {});

} // namespace kickwell::app
