#pragma once

#include "app/screens/settings/edited_controls.hpp"

namespace kickwell::app {

/// An overlay in which one command's bindings are replaced, added to and removed. If it
/// `replacesAtOnce`, it opens asking for the key, and closes if none comes.
[[nodiscard]] std::unique_ptr<Scene> makeBindingEditor(Context& context,
                                                       const EditedControls& controls,
                                                       Command command,
                                                       bool replacesAtOnce = false);

} // namespace kickwell::app
