#include "app/input/pad_migration.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace kickwell::app {
namespace {

/// What release 1.0 took the pad for. Nothing where it knew the pad, or the player had told it.
std::optional<PadLayout> guessedLayout(const PadIdentity& pad, const PadLayout& layout) {
    const std::string name = lowerCase(pad.name);
    const auto mentions = [&name](std::string_view part) {
        return name.find(part) != std::string::npos;
    };
    constexpr int microsoft = 0x045e;
    constexpr int sony = 0x054c;
    // A layout with a GUID comes from the walk, which 1.0 did not have.
    const bool wasTold = layout.isFromFile && layout.guid.empty();
    if (wasTold || pad.vendor == microsoft || pad.vendor == sony || mentions("x-box") ||
        mentions("xbox 360") || mentions("xbox wireless controller"))
        return std::nullopt;

    const auto low = [](PadAxis axis) { return PadInput::axisHalf(axis, false); };
    const auto high = [](PadAxis axis) { return PadInput::axisHalf(axis, true); };
    const auto button = PadInput::button;
    PadLayout guess;
    guess.inputs = {low(PadAxis::PovY),  high(PadAxis::PovY), low(PadAxis::PovX),
                    high(PadAxis::PovX), low(PadAxis::Y),     high(PadAxis::Y),
                    low(PadAxis::X),     high(PadAxis::X)};
    using Buttons = std::array<std::optional<PadInput>, 10>;
    const Buttons playStation{button(0), button(1),        button(3),        button(2), button(4),
                              button(5), high(PadAxis::Z), high(PadAxis::R), button(8), button(9)};
    const Buttons generic{button(0), button(1),    button(2),    button(3), button(4),
                          button(5), std::nullopt, std::nullopt, button(6), button(7)};
    std::ranges::copy(mentions("wireless controller") ? playStation : generic,
                      guess.inputs.begin() + static_cast<std::ptrdiff_t>(PadControl::South));
    return guess;
}

/// Nothing if `binding` was no part of this pad.
std::optional<Binding> trueName(const Binding& binding, const PadLayout& guess,
                                const PadLayout& layout) {
    const auto* control = std::get_if<PadControl>(&binding);
    if (control == nullptr) return binding;
    const std::optional<PadInput> input = guess.inputOf(*control);
    if (!input) return std::nullopt;
    if (const auto real = layout.controlOf(*input)) return *real;
    const bool isMissing = !input->isButton() && *control <= PadControl::StickRight;
    return isMissing ? std::nullopt : std::optional<Binding>{*input};
}

std::vector<Binding> padBindingsOf(const Controls& controls, Command command) {
    std::vector<Binding> bindings = controls.bindings(command);
    std::erase_if(bindings, isKey);
    return bindings;
}

void bindIfFree(Controls& controls, Command command, const Binding& binding) {
    const auto uses = [&](Command other) {
        return canClash(command, other) && controls.isBound(other, binding);
    };
    if (std::ranges::none_of(allCommands, uses)) controls.bind(command, binding);
}

} // namespace

Controls migratedControls(const Controls& stored, const Controls& defaults, const PadIdentity& pad,
                          const PadLayout& layout) {
    Controls controls = stored;
    controls.awaitsMigration = false;
    const std::optional<PadLayout> guess = guessedLayout(pad, layout);
    if (!guess) return controls;

    for (const Command command : allCommands) {
        controls.unbindPad(command);
        for (const Binding& binding : padBindingsOf(stored, command)) {
            if (command == Command::Restart && binding == Binding{PadControl::Select}) continue;
            if (const auto name = trueName(binding, *guess, layout)) controls.bind(command, *name);
        }
    }
    for (const Command command : allCommands) {
        const std::vector<Binding> usual = padBindingsOf(defaults, command);
        if (padBindingsOf(stored, command) != usual) continue;
        for (const Binding& binding : usual) bindIfFree(controls, command, binding);
    }
    return controls;
}

} // namespace kickwell::app
