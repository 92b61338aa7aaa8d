#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// An overlay in which one command's bindings are replaced, added to and removed.
[[nodiscard]] std::unique_ptr<Scene> makeBindingEditor(Context& context, Command command);

/// "X", or "Pad X": a label that tells a button from the key of the same name.
[[nodiscard]] std::string fullBindingLabel(const Context& context, const Binding& binding);

} // namespace kickwell::app
