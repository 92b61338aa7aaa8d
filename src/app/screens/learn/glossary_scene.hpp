#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// The players' words and what they mean. Typing searches both.
[[nodiscard]] std::unique_ptr<Scene> makeGlossaryScene(Context& context);

} // namespace kickwell::app
