#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// The walk through a pad's buttons, whose result is saved and used at once. Without `pad`, it is
/// for whichever pad is pressed next.
[[nodiscard]] std::unique_ptr<Scene> makePadSetupScene(Context& context, std::optional<Device> pad);

} // namespace kickwell::app
