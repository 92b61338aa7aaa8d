#include "app/screens/settings/edited_controls.hpp"

#include <fmt/format.h>

namespace kickwell::app {

EditedControls::EditedControls(Context& context)
    : context_(&context), controls_(&context.controls), defaults_(context.controlFiles.defaults()) {
}

EditedControls::EditedControls(Context& context, int seat, const VersusDevices& devices)
    : EditedControls(context) {
    controls_ = &context.versusControls.of(seat, devices, context.controls);
    VersusControls usual = context.versusDefaults;
    defaults_ = usual.of(seat, devices, defaults_);
    device_ = devices.at(static_cast<std::size_t>(seat));
    if (shareKeyboard(devices))
        otherHalf_ = &context.versusControls.of(1 - seat, devices, context.controls);
}

bool EditedControls::has(Command command) const {
    return controls_ == &context_->controls || actionOf(command).has_value();
}

std::vector<Conflict> EditedControls::conflicts() const {
    std::vector<Conflict> all = controls_->conflicts();
    std::erase_if(all,
                  [this](const Conflict& each) { return !has(each.first) || !has(each.second); });
    return all;
}

Device EditedControls::device() const { return device_.value_or(context_->input.lastDevice()); }

std::string EditedControls::label(const Binding& binding) const {
    const InputMapper& input = context_->input;
    return device().isPad() ? input.labelOn(device(), binding) : input.label(binding);
}

std::string EditedControls::fullLabel(const Binding& binding) const {
    if (isKey(binding)) return label(binding);
    return fmt::format("Pad {button}", fmt::arg("button", label(binding)));
}

void EditedControls::commit() const {
    for (const Command theirs : allCommands) {
        if (otherHalf_ == nullptr || !has(theirs)) continue;
        for (const Binding& key : std::vector{otherHalf_->bindings(theirs)}) {
            const auto usesKey = [&](Command ours) {
                return has(ours) && controls_->isBound(ours, key);
            };
            if (!isKey(key) || std::ranges::none_of(allCommands, usesKey)) continue;
            otherHalf_->unbind(theirs, key);
            context_->notify(fmt::format("{key} was taken from the other player’s “{command}”.",
                                         fmt::arg("key", label(key)),
                                         fmt::arg("command", commandTitle(theirs))));
        }
    }
    context_->commitSettings();
}

} // namespace kickwell::app
