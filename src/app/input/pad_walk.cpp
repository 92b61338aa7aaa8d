#include "app/input/pad_walk.hpp"

namespace kickwell::app {
namespace {

bool isStickStep(PadControl control) {
    return control == PadControl::StickLeft || control == PadControl::StickUp;
}

} // namespace

PadWalk::Answer PadWalk::update(const InputMapper& mapper) {
    const PadState* pad = mapper.padOf(device_);
    // One press may be two inputs, as with a trigger that is both a button and an axis.
    if (pad == nullptr || (held_ && pad->isDown(*held_))) return Answer::None;
    held_.reset();
    const std::optional<PadPress>& press = mapper.firstPadPress();
    if (!press || press->device != device_ || isDone()) return Answer::None;
    held_ = press->input;
    return take(press->input);
}

PadWalk::Answer PadWalk::take(PadInput input) {
    const std::optional<PadControl> known = layout_.controlOf(input);
    if (known == PadControl::South && canSkip()) {
        skip();
    } else if (known == PadControl::East) {
        goBack();
    } else if (known || (isStickStep(steps.at(step_)) && input.isButton())) {
        return Answer::Refused;
    } else {
        assign(input);
        ++step_;
    }
    return Answer::Taken;
}

void PadWalk::skip() {
    if (!canSkip()) return;
    // A pad with no stick to push left has none to push up.
    step_ = steps.at(step_) == PadControl::StickLeft ? steps.size() : step_ + 1;
}

void PadWalk::goBack() {
    if (step_ == 0) return;
    --step_;
    assign(std::nullopt);
}

void PadWalk::assign(std::optional<PadInput> input) {
    const auto index = static_cast<std::size_t>(steps.at(step_));
    layout_.inputs.at(index) = input;
    if (!isStickStep(steps.at(step_))) return;
    // Right follows left among the controls, and down follows up.
    if (input) input = PadInput::axisHalf(input->axis(), !input->isPositive());
    layout_.inputs.at(index + 1) = input;
}

} // namespace kickwell::app
