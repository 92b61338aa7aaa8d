#include "app/input/binding.hpp"

#include <fmt/format.h>

namespace kickwell::app {

std::string bindingName(const Binding& binding) {
    static constexpr std::array<std::string_view, padControlCount> controlNames{
        "dpad_up",       "dpad_down",  "dpad_left",     "dpad_right",     "stick_up",
        "stick_down",    "stick_left", "stick_right",   "south",          "east",
        "west",          "north",      "left_shoulder", "right_shoulder", "left_trigger",
        "right_trigger", "select",     "start"};

    if (const auto* key = std::get_if<Key>(&binding)) return keyName(*key);
    if (const auto* control = std::get_if<PadControl>(&binding))
        return std::string(controlNames.at(static_cast<std::size_t>(*control)));
    const auto input = std::get<PadInput>(binding);
    if (input.isButton()) return fmt::format("button_{}", input.index);
    return fmt::format("axis_{}{}", axisName(input.axis()), input.isPositive() ? '+' : '-');
}

std::string axisName(PadAxis axis) {
    static constexpr std::array names{"x", "y", "z", "r", "u", "v", "pov_x", "pov_y"};
    const auto index = static_cast<std::size_t>(axis);
    return index < names.size() ? names.at(index) : std::to_string(index);
}

const std::vector<Binding>& allBindings() {
    static const std::vector<Binding> all = [] {
        std::vector<Binding> bindings;
        bindings.reserve(keyCount + padControlCount + PadInput::count);
        for (std::size_t key = 0; key < keyCount; ++key)
            bindings.emplace_back(static_cast<Key>(key));
        for (std::size_t control = 0; control < padControlCount; ++control)
            bindings.emplace_back(static_cast<PadControl>(control));
        for (int index = 0; index < PadInput::count; ++index)
            bindings.emplace_back(PadInput{index});
        return bindings;
    }();
    return all;
}

} // namespace kickwell::app
