#include "app/input/pad_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

namespace kickwell::app {
namespace {

enum class PadFit : std::uint8_t { None, AnyPad, System, Vendor, Name, Product, Guid };

/// How well a layout fits, and then how much of the name it matches.
std::pair<PadFit, std::size_t> fitOf(const PadLayout& layout, const PadIdentity& pad) {
    if (!layout.guid.empty() && layout.guid == pad.guid) return {PadFit::Guid, 0};
    if (layout.guid.empty() && layout.ids.empty() && layout.names.empty()) {
        // A layout for any pad is for those that have none, which Xbox and PlayStation pads do.
        if (pad.family != PadFamily::Other && pad.family != PadFamily::Switch) return {};
        return {layout.system.empty() ? PadFit::AnyPad : PadFit::System, 0};
    }
    const auto sameLetter = [](unsigned char a, unsigned char b) {
        return std::tolower(a) == std::tolower(b);
    };
    PadFit fit = PadFit::None;
    for (const UsbId& id : layout.ids) {
        if (id.vendor != pad.vendor) continue;
        if (id.product == pad.product) return {PadFit::Product, 0};
        if (!id.product) fit = PadFit::Vendor;
    }
    std::size_t longest = 0;
    for (const std::string& part : layout.names)
        if (!std::ranges::search(pad.name, part, sameLetter).empty())
            longest = std::max(longest, part.size());
    return {longest > 0 ? PadFit::Name : fit, longest};
}

/// From `PadControl::South` on.
std::array<std::string_view, 10> buttonLabels(Lettering lettering) {
    switch (lettering) {
    case Lettering::Xbox360: return {"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start"};
    case Lettering::XboxOne: return {"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Menu"};
    case Lettering::EightBitDo: return {"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "−", "+"};
    case Lettering::PlayStation3:
        return {"Cross", "Circle", "Square", "Triangle", "L1", "R1", "L2", "R2", "Select", "Start"};
    case Lettering::PlayStation4:
        return {"Cross", "Circle", "Square", "Triangle", "L1",
                "R1",    "L2",     "R2",     "Share",    "Options"};
    case Lettering::PlayStation5:
        return {"Cross", "Circle", "Square", "Triangle", "L1",
                "R1",    "L2",     "R2",     "Create",   "Options"};
    case Lettering::Switch: return {"B", "A", "Y", "X", "L", "R", "ZL", "ZR", "−", "+"};
    case Lettering::Snes: return {"B", "A", "Y", "X", "L", "R", "L2", "R2", "Select", "Start"};
    case Lettering::Unknown: break;
    }
    return {"South", "East", "West", "North", "L1", "R1", "L2", "R2", "Select", "Start"};
}

} // namespace

std::optional<PadInput> PadLayout::inputOf(PadControl control) const {
    return inputs.at(static_cast<std::size_t>(control));
}

std::optional<PadControl> PadLayout::controlOf(PadInput input) const {
    for (std::size_t index = 0; index < padControlCount; ++index)
        if (inputs.at(index) == input) return static_cast<PadControl>(index);
    return std::nullopt;
}

bool PadLayout::empty() const {
    return std::ranges::none_of(inputs, [](const auto& input) { return input.has_value(); });
}

std::string PadLayout::labelOf(PadControl control) const {
    static constexpr std::array<std::string_view, padControlCount> usual{
        "↑", "↓", "←", "→",  "Stick ↑", "Stick ↓", "Stick ←", "Stick →", "A",
        "B", "X", "Y", "LB", "RB",      "LT",      "RT",      "Select",  "Start"};
    const auto index = static_cast<std::size_t>(control);
    return labels.at(index).empty() ? std::string(usual.at(index)) : labels.at(index);
}

std::string PadLayout::labelOf(PadInput input) const {
    if (const auto control = controlOf(input)) return labelOf(*control);
    if (input.isButton())
        return fmt::format("Button {number}", fmt::arg("number", input.index + 1));
    return fmt::format("Axis {number}{sign}",
                       fmt::arg("number", static_cast<int>(input.axis()) + 1),
                       fmt::arg("sign", input.isPositive() ? '+' : '-'));
}

PadLabels labelsOf(Lettering lettering) {
    PadLabels labels;
    std::ranges::copy(buttonLabels(lettering),
                      labels.begin() + static_cast<std::ptrdiff_t>(PadControl::South));
    return labels;
}

const PadLayout* closestLayout(const PadIdentity& pad, std::span<const PadLayout> layouts) {
    const auto fit = [&pad](const PadLayout& layout) { return fitOf(layout, pad); };
    const auto best = std::ranges::max_element(layouts, {}, fit);
    return best != layouts.end() && fit(*best).first != PadFit::None ? &*best : nullptr;
}

} // namespace kickwell::app
