#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// The first scene, and the one to which all others return.
[[nodiscard]] std::unique_ptr<Scene> makeTitleScene(Context& context);

} // namespace kickwell::app
