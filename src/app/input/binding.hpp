#pragma once

#include "app/platform/event.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace kickwell::app {

/// A part of a pad by its place, whichever button or axis the pad's layout says that is.
enum class PadControl : std::uint8_t {
    DpadUp,
    DpadDown,
    DpadLeft,
    DpadRight,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
};

constexpr std::size_t padControlCount = static_cast<std::size_t>(PadControl::Start) + 1;

/// A button, or one half of an axis, as the pad numbers them.
struct PadInput {
    static constexpr int count = padButtonCount + (2 * padAxisCount);

    int index = 0; ///< The buttons, then each axis's negative and positive half.

    [[nodiscard]] static constexpr PadInput button(int number) { return {number}; }
    [[nodiscard]] static constexpr PadInput axisHalf(PadAxis axis, bool positive) {
        return {padButtonCount + (2 * static_cast<int>(axis)) + (positive ? 1 : 0)};
    }

    [[nodiscard]] constexpr bool isButton() const { return index < padButtonCount; }
    /// These two are for an axis half.
    [[nodiscard]] constexpr PadAxis axis() const {
        return static_cast<PadAxis>((index - padButtonCount) / 2);
    }
    [[nodiscard]] constexpr bool isPositive() const { return (index - padButtonCount) % 2 == 1; }

    friend constexpr bool operator==(PadInput, PadInput) = default;
};

/// One physical input that a command can be bound to.
using Binding = std::variant<Key, PadControl, PadInput>;

[[nodiscard]] inline bool isKey(const Binding& binding) {
    return std::holds_alternative<Key>(binding);
}

/// The name in files: "left_shift", "south", "button_3", "axis_z+".
[[nodiscard]] std::string bindingName(const Binding& binding);

/// The name in files: "x", "pov_y", "8".
[[nodiscard]] std::string axisName(PadAxis axis);

/// Every key, every pad control and every pad input.
[[nodiscard]] const std::vector<Binding>& allBindings();

} // namespace kickwell::app
