#pragma once

#include "app/input/binding.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace kickwell::app {

struct UsbId {
    int vendor = 0;
    std::optional<int> product; ///< Nothing for all of the vendor's pads.
};

/// Which button or axis each control is, on one family of pads.
struct PadLayout {
    std::string name;
    std::string system; ///< "linux", "windows" or "macos"; empty for any.
    std::vector<UsbId> ids;
    std::vector<std::string> names; ///< Parts of the pad's name, in any letter case.
    std::array<std::optional<PadInput>, padControlCount> inputs;
    std::array<std::string, padControlCount> labels;
    /// Where an axis rests, from -1 to 1, if it is known rather than measured.
    std::array<std::optional<float>, padAxisCount> rest;

    [[nodiscard]] std::optional<PadInput> inputOf(PadControl control) const;
    [[nodiscard]] std::optional<PadControl> controlOf(PadInput input) const;
};

/// The layout that fits `pad` most closely: by product, else by name, else by vendor, else one
/// that lists no pads. The earlier of two equals wins; with none, the result is empty.
[[nodiscard]] PadLayout layoutFor(const PadIdentity& pad, std::span<const PadLayout> layouts);

} // namespace kickwell::app
