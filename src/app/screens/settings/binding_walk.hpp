#pragma once

#include "app/screens/settings/edited_controls.hpp"

namespace kickwell::app {

/// Asks for a key or a button for each action in turn. Nothing changes until the last is answered.
[[nodiscard]] std::unique_ptr<Scene> makeBindingWalk(Context& context,
                                                     const EditedControls& controls);

} // namespace kickwell::app
