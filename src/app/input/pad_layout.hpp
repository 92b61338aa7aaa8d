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

/// What a family of pads prints on its buttons.
enum class Lettering : std::uint8_t {
    Unknown,
    Xbox360,
    XboxOne,
    EightBitDo,
    PlayStation3,
    PlayStation4,
    PlayStation5,
    Switch,
    Snes,
};

using PadLabels = std::array<std::string, padControlCount>;

/// Which button or axis each control is, on one pad or one family of pads.
struct PadLayout {
    std::string name;
    std::string system; ///< "linux", "windows" or "macos"; empty for any.
    std::string guid;
    std::vector<UsbId> ids;
    std::vector<std::string> names; ///< Parts of the pad's name, in any letter case.
    std::array<std::optional<PadInput>, padControlCount> inputs;
    PadLabels labels; ///< An empty one is the usual one.
    /// Where an axis rests, from -1 to 1, if it is known rather than measured.
    std::array<std::optional<float>, padAxisCount> rest;
    bool isFromFile = false;

    [[nodiscard]] std::optional<PadInput> inputOf(PadControl control) const;
    [[nodiscard]] std::optional<PadControl> controlOf(PadInput input) const;
    /// Whether it names no control, as for a pad that nobody knows.
    [[nodiscard]] bool empty() const;

    /// "A", "Cross", "←".
    [[nodiscard]] std::string labelOf(PadControl control) const;
    /// The label of the control that `input` is, or else its number.
    [[nodiscard]] std::string labelOf(PadInput input) const;
};

[[nodiscard]] PadLabels labelsOf(Lettering lettering);

/// The one of the player's layouts that fits `pad` most closely: by GUID, product, name or vendor,
/// or else one that lists no pads. The earlier of two equals wins. Null if none fits.
[[nodiscard]] const PadLayout* closestLayout(const PadIdentity& pad,
                                             std::span<const PadLayout> layouts);

} // namespace kickwell::app
