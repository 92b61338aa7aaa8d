#pragma once

#include "app/input/input_mapper.hpp"
#include "json/diagnostics.hpp"
#include "json/value.hpp"

namespace kickwell::app {

using VersusDevices = std::array<Device, 2>;

/// The bindings that two friends use besides the first player's own.
struct VersusControls {
    Controls second;                ///< The second player's, with a device of their own.
    std::array<Controls, 2> shared; ///< The left and the right half of one keyboard.

    /// Those of seat 0 or 1, where `own` are the first player's.
    [[nodiscard]] Controls& of(int seat, const VersusDevices& devices, Controls& own);
    [[nodiscard]] std::vector<PlayerControls> seats(const VersusDevices& devices,
                                                    const Controls& own) const;

    friend bool operator==(const VersusControls&, const VersusControls&) = default;
};

[[nodiscard]] constexpr bool shareKeyboard(const VersusDevices& devices) {
    return !devices[0].isPad() && !devices[1].isPad();
}

/// `base`, with whatever the settings' `versus_controls` give.
[[nodiscard]] VersusControls readVersusControls(const json::Value& value, VersusControls base,
                                                json::Diagnostics& diagnostics);

/// What `versus_controls` is to hold in place of `written`: each set as control_json.hpp saves one.
[[nodiscard]] json::Value savedControls(const json::Value& written, const VersusControls& controls,
                                        const VersusControls& base);

} // namespace kickwell::app
