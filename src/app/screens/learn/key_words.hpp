#pragma once

#include "app/input/input_mapper.hpp"
#include "app/render/canvas.hpp"
#include "scenario/scenario.hpp"

#include <optional>
#include <span>

// Lessons name keys as this player has bound them, on the device in use.
namespace kickwell::app {

/// Replaces "{left}", "{hard_drop}" and the other actions' names. All else stays as it is.
[[nodiscard]] std::string withKeyNames(std::string text, const InputMapper& input);

/// Whether a step is something that a player does, and so has a key to show.
[[nodiscard]] bool isKeyStep(const ScenarioStep& step);

/// The keys of some steps, in rows. `current` is the step to light up. Returns the height used.
float drawStepKeys(Canvas& canvas, const Rect& area, std::span<const ScenarioStep> steps,
                   const InputMapper& input, std::optional<std::size_t> current = {});

} // namespace kickwell::app
