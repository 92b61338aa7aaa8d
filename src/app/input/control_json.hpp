#pragma once

#include "app/input/controls.hpp"
#include "app/input/pad_layout.hpp"
#include "json/reader.hpp"

namespace kickwell::app {

struct ControlPreset;

/// `base`, with whatever `value` gives of `keys`, `pad`, `dead_zone_percent` and `diagonal_filter`.
/// A command that it does not list keeps those of its bindings that no other is given.
[[nodiscard]] Controls readControls(const json::Value& value, const Controls& base,
                                    json::Diagnostics& diagnostics);

/// All of `controls`, as `readControls` takes it.
[[nodiscard]] json::Value toJson(const Controls& controls);

/// What the settings are to hold in place of `written`, so that it gives `controls`. A part that
/// has not changed stays as the player wrote it, even if it is wrong. Null if `base` will do.
[[nodiscard]] json::Value savedControls(const json::Value& written, const Controls& controls,
                                        const Controls& base);

/// Lays a preset's file over `preset`.
void readPreset(const json::Value& document, ControlPreset& preset, json::Diagnostics& diagnostics);

/// A layout as the walk through a pad's buttons makes it: for one GUID, with no axis at rest.
[[nodiscard]] json::Value toJson(const PadLayout& layout);

[[nodiscard]] PadLayout readPadLayout(const json::Value& document, json::Diagnostics& diagnostics);

} // namespace kickwell::app
