#include "app/input/pad_state.hpp"

#include "app/input/pad_mapping.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kickwell::app {
namespace {

/// An axis is let go at this part of the dead zone, so that a trembling thumb does not flutter.
constexpr float releaseShare = 0.8F;
constexpr float largestDrift = 0.3F;
constexpr float endOfTravel = 0.9F;

bool isDirection(PadControl control) { return control <= PadControl::StickRight; }

/// Where an axis rests, given where it stood when the pad arrived. A little off centre is drift and
/// the very end is a trigger; anything else is a thumb, which will let go.
float measuredRest(const PadLayout& layout, PadAxis axis, float value) {
    if (std::abs(value) <= largestDrift) return value;
    const auto control = layout.controlOf(PadInput::axisHalf(axis, value > 0));
    const bool canBeTrigger = !control || !isDirection(*control);
    return canBeTrigger && std::abs(value) >= endOfTravel ? std::copysign(1.0F, value) : 0;
}

} // namespace

PadState::PadState(PadConnectEvent connection, std::span<const PadLayout> layouts)
    : connection_(std::move(connection)) {
    chooseLayout(layouts);
}

void PadState::chooseLayout(std::span<const PadLayout> layouts) {
    const PadLayout* own = closestLayout(identity(), layouts);
    layout_ = own != nullptr ? *own : mappedLayout(connection_);
    for (std::size_t axis = 0; axis < padAxisCount; ++axis) {
        rest_.at(axis) = layout_.rest.at(axis).value_or(
            measuredRest(layout_, static_cast<PadAxis>(axis), connection_.axes.at(axis)));
        // Some triggers read 0 until they first move, so nothing counts as pressed before it has.
        if (!heard_.test(axis)) axes_.at(axis) = rest_.at(axis);
    }
}

bool PadState::undoes(const PadButtonEvent& event) const {
    const bool was = buttons_.test(static_cast<std::size_t>(event.button));
    return was != event.down && was != isDown(PadInput::button(event.button));
}

bool PadState::undoes(const PadAxisEvent& event) const {
    if (event.axis != PadAxis::PovX && event.axis != PadAxis::PovY) return false;
    const float was = axes_.at(static_cast<std::size_t>(event.axis));
    return was != 0 && !isDown(PadInput::axisHalf(event.axis, was > 0));
}

void PadState::apply(const PadButtonEvent& event) {
    buttons_.set(static_cast<std::size_t>(event.button), event.down);
    moved_ = true;
}

void PadState::apply(const PadAxisEvent& event) {
    const auto axis = static_cast<std::size_t>(event.axis);
    // A cheap pad reads as pushed to one end until its first report, and only seemed a trigger.
    if (!heard_.test(axis) && !layout_.rest.at(axis) && std::abs(rest_.at(axis)) == 1 &&
        std::abs(event.value) <= largestDrift)
        rest_.at(axis) = connection_.axes.at(axis) = event.value;
    heard_.set(axis);
    axes_.at(axis) = event.value;
    moved_ = true;
}

PadState::Inputs PadState::settle(const Controls& controls, InputTime now) {
    if (!moved_) return {};
    moved_ = false;
    const Inputs before = down_;
    for (std::size_t index = 0; index < down_.size(); ++index) {
        down_.set(index, countsAsDown({static_cast<int>(index)}, controls));
        if (before.test(index) && !down_.test(index)) bouncesUntil_.at(index) = now + bounceTime;
    }
    return before ^ down_;
}

bool PadState::isDown(PadInput input) const {
    return down_.test(static_cast<std::size_t>(input.index));
}

bool PadState::isBounce(PadInput input, InputTime now) const {
    return now < bouncesUntil_.at(static_cast<std::size_t>(input.index));
}

bool PadState::isDiagonal(PadInput input) const {
    return std::ranges::any_of(across(input),
                               [this](const auto& other) { return other && isDown(*other); });
}

/// How far `input` is pushed, from 0 at rest to 1.
float PadState::travel(PadInput input) const {
    if (input.isButton()) return buttons_.test(static_cast<std::size_t>(input.index)) ? 1 : 0;
    const auto axis = static_cast<std::size_t>(input.axis());
    const float sign = input.isPositive() ? 1 : -1;
    const float room = 1 - (sign * rest_.at(axis));
    return room > 0 ? std::max(0.0F, sign * (axes_.at(axis) - rest_.at(axis)) / room) : 0;
}

/// The two directions at right angles to `input`, on the same d-pad or stick.
std::array<std::optional<PadInput>, 2> PadState::across(PadInput input) const {
    const auto either = [this](PadControl first, PadControl second) {
        return std::array{layout_.inputOf(first), layout_.inputOf(second)};
    };
    const auto control = layout_.controlOf(input);
    if (!control) return {};
    switch (*control) {
    case PadControl::DpadUp:
    case PadControl::DpadDown: return either(PadControl::DpadLeft, PadControl::DpadRight);
    case PadControl::DpadLeft:
    case PadControl::DpadRight: return either(PadControl::DpadUp, PadControl::DpadDown);
    case PadControl::StickUp:
    case PadControl::StickDown: return either(PadControl::StickLeft, PadControl::StickRight);
    case PadControl::StickLeft:
    case PadControl::StickRight: return either(PadControl::StickUp, PadControl::StickDown);
    default: return {};
    }
}

bool PadState::leansElsewhere(PadInput input) const {
    return std::ranges::any_of(across(input), [this, input](const auto& other) {
        return other && travel(*other) > travel(input);
    });
}

bool PadState::countsAsDown(PadInput input, const Controls& controls) const {
    const float deadZone = static_cast<float>(controls.deadZone) / 100;
    if (isDown(input)) return travel(input) > deadZone * releaseShare;
    return travel(input) > deadZone && !(controls.diagonalFilter && leansElsewhere(input));
}

} // namespace kickwell::app
