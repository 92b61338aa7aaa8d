#pragma once

#include "app/platform/event.hpp"
#include "os/input_device.hpp"

#include <functional>
#include <memory>
#include <span>

namespace kickwell::app {

/// The pads, from SDL's game controller subsystem: its drivers, hot-plug and database of mappings.
/// Events name buttons and axes as the pad numbers them, so that an unknown pad is heard too.
/// SDL knows nothing of the window, so pads are heard whether or not that has the focus.
class Pads {
public:
    using AxisCodes = std::function<std::vector<int>(const std::filesystem::path& device)>;

    /// `mappings` are lines of a gamecontrollerdb.txt, which win over SDL's own. If SDL cannot
    /// start, that is said on standard error and there are no pads.
    explicit Pads(std::span<const std::string> mappings = {}, AxisCodes axisCodes = os::axisCodes);
    ~Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;

    /// Appends what happened since the last call. Cheap enough for 1 kHz.
    void poll(std::vector<WindowEvent>& events);

private:
    struct Native;
    std::unique_ptr<Native> native_;
};

} // namespace kickwell::app
