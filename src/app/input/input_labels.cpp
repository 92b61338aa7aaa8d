#include "app/input/input_mapper.hpp"

#include <fmt/format.h>

namespace kickwell::app {

std::vector<Device> InputMapper::connectedPads() const {
    std::vector<Device> devices;
    for (int pad = 0; pad < maxPads; ++pad)
        if (padOf({pad}) != nullptr) devices.push_back({pad});
    return devices;
}

std::string InputMapper::deviceName(Device device) const {
    if (!device.isPad()) return "Keyboard";
    const PadState* pad = padOf(device);
    if (pad != nullptr && !pad->identity().name.empty()) return pad->identity().name;
    return fmt::format("Pad {number}", fmt::arg("number", device.pad + 1));
}

std::string InputMapper::label(Command command, int seat) const {
    const auto seatIndex = static_cast<std::size_t>(seat);
    const bool seated = actionOf(command) && seatIndex < seats_.size();
    const Controls& controls = seated ? seats_[seatIndex].controls : controls_;
    const Device device = seated ? seats_[seatIndex].device : lastDevice_;
    const PadState* pad = padOf(device);

    for (const Binding& binding : controls.bindings(command)) {
        if (isKey(binding) == device.isPad()) continue;
        const auto* control = std::get_if<PadControl>(&binding);
        if (control != nullptr && pad != nullptr) {
            const auto input = pad->layout().inputOf(*control);
            if (!input || !means(controls, command, device, *input)) continue;
        }
        return labelOn(device, binding);
    }
    return {};
}

std::string InputMapper::label(const Binding& binding) const { return labelOn(lastPad_, binding); }

std::string InputMapper::labelOn(Device device, const Binding& binding) const {
    if (const auto* key = std::get_if<Key>(&binding)) return keyLabel_(*key);
    static const PadLayout noLayout;
    const PadState* pad = padOf(device);
    const PadLayout& layout = pad != nullptr ? pad->layout() : noLayout;
    if (const auto* control = std::get_if<PadControl>(&binding)) return layout.labelOf(*control);
    return layout.labelOf(std::get<PadInput>(binding));
}

} // namespace kickwell::app
