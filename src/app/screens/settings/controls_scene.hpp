#pragma once

#include "app/screens/settings/edited_controls.hpp"

namespace kickwell::app {

/// Every command with its bindings, the presets and the pad's tuning.
[[nodiscard]] std::unique_ptr<Scene>
makeControlsScene(Context& context, const EditedControls& controls, std::string detail = {});

} // namespace kickwell::app
