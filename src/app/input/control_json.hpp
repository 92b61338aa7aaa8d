#pragma once

#include "app/input/controls.hpp"
#include "app/input/pad_layout.hpp"
#include "json/reader.hpp"

namespace kickwell::app {

/// `base`, with whatever `object` gives of `keys`, `pad`, `dead_zone_percent` and
/// `diagonal_filter`. A command that it does not list keeps its bindings. Problems are reported.
[[nodiscard]] Controls readControls(json::Object& object, Controls base);

/// The same for a whole object, such as the `controls` of the settings; null gives `base`.
[[nodiscard]] Controls readControls(const json::Value& value, const Controls& base,
                                    json::Diagnostics& diagnostics);

/// All of `controls`, as `readControls` takes it.
[[nodiscard]] json::Value toJson(const Controls& controls);

/// A layout as the walk through a pad's buttons makes it: for one GUID, with no axis at rest.
[[nodiscard]] json::Value toJson(const PadLayout& layout);

[[nodiscard]] PadLayout readPadLayout(const json::Value& document, json::Diagnostics& diagnostics);

} // namespace kickwell::app
