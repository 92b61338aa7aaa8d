#include "app/input/pad_layout.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace kickwell::app {
namespace {

enum class PadFit : std::uint8_t { None, AnyPad, System, Vendor, Name, Product };

/// How well a layout fits, and then how much of the name it matches.
std::pair<PadFit, std::size_t> fitOf(const PadLayout& layout, const PadIdentity& pad) {
    if (layout.ids.empty() && layout.names.empty())
        return {layout.system.empty() ? PadFit::AnyPad : PadFit::System, 0};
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

} // namespace

std::optional<PadInput> PadLayout::inputOf(PadControl control) const {
    return inputs.at(static_cast<std::size_t>(control));
}

std::optional<PadControl> PadLayout::controlOf(PadInput input) const {
    for (std::size_t index = 0; index < padControlCount; ++index)
        if (inputs.at(index) == input) return static_cast<PadControl>(index);
    return std::nullopt;
}

PadLayout layoutFor(const PadIdentity& pad, std::span<const PadLayout> layouts) {
    const auto fit = [&pad](const PadLayout& layout) { return fitOf(layout, pad); };
    const auto best = std::ranges::max_element(layouts, {}, fit);
    return best != layouts.end() && fit(*best).first != PadFit::None ? *best : PadLayout{};
}

} // namespace kickwell::app
