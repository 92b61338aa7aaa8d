#pragma once

#include "app/audio/sound_output.hpp"
#include "app/platform/window.hpp"
#include "app/render/canvas.hpp"
#include "base/date.hpp"

#include <cstdint>
#include <memory>

namespace kickwell::app {

/// All that the screens take from the machine, files aside. The desktop is one platform, and the
/// tests have another.
class Platform {
public:
    virtual ~Platform() = default;

    [[nodiscard]] virtual Time now() const = 0;
    [[nodiscard]] virtual Date date() const = 0;
    /// With the precision that polling at 1 kHz needs.
    virtual void sleepUntil(Time time) = 0;

    [[nodiscard]] virtual std::uint64_t randomSeed() = 0;

    /// Throws `std::runtime_error`, with one line for the player, if no window can open.
    [[nodiscard]] virtual std::unique_ptr<Window> openWindow(WindowOptions options) = 0;
    [[nodiscard]] virtual std::unique_ptr<sound::Output> openSound() = 0;
};

} // namespace kickwell::app
