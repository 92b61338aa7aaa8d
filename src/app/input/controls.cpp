#include "app/input/controls.hpp"

#include <algorithm>

namespace kickwell::app {
namespace {

struct MenuAccess {
    Command command;
    Key key;
    PadControl control;
};

constexpr auto menuAccess = std::to_array<MenuAccess>({
    {Command::MenuUp, Key::Up, PadControl::DpadUp},
    {Command::MenuDown, Key::Down, PadControl::DpadDown},
    {Command::MenuLeft, Key::Left, PadControl::DpadLeft},
    {Command::MenuRight, Key::Right, PadControl::DpadRight},
    {Command::Confirm, Key::Enter, PadControl::South},
    {Command::Back, Key::Escape, PadControl::East},
});

void bindExclusively(Controls& controls, Command command, const Binding& binding) {
    for (const Command other : allCommands)
        if (other != command && canClash(command, other)) controls.unbind(other, binding);
    controls.bind(command, binding);
}

} // namespace

const std::vector<Binding>& Controls::bindings(Command command) const {
    return bindings_.at(static_cast<std::size_t>(command));
}

bool Controls::isBound(Command command, const Binding& binding) const {
    return std::ranges::find(bindings(command), binding) != bindings(command).end();
}

void Controls::bind(Command command, const Binding& binding) {
    if (isBound(command, binding)) return;
    auto& list = bindings_.at(static_cast<std::size_t>(command));
    list.insert(isKey(binding) ? std::ranges::find_if_not(list, isKey) : list.end(), binding);
}

void Controls::unbind(Command command, const Binding& binding) {
    std::erase(bindings_.at(static_cast<std::size_t>(command)), binding);
}

void Controls::unbindKeys(Command command) {
    std::erase_if(bindings_.at(static_cast<std::size_t>(command)), isKey);
}

void Controls::unbindPad(Command command) {
    std::erase_if(bindings_.at(static_cast<std::size_t>(command)),
                  [](const Binding& binding) { return !isKey(binding); });
}

std::vector<Conflict> Controls::conflicts() const {
    std::vector<Conflict> found;
    for (const Command first : allCommands) {
        for (const Command second : allCommands) {
            if (second <= first || !canClash(first, second)) continue;
            for (const Binding& binding : bindings(first))
                if (isBound(second, binding)) found.push_back({binding, first, second});
        }
    }
    return found;
}

Controls Controls::withMenuAccess() const {
    Controls result = *this;
    for (const MenuAccess& access : menuAccess) bindExclusively(result, access.command, access.key);

    // Giving one command its control back can leave another with none, so look again each time.
    const auto lacksPad = [&result](const MenuAccess& access) {
        return std::ranges::all_of(result.bindings(access.command), isKey);
    };
    while (std::ranges::any_of(menuAccess, lacksPad)) {
        const MenuAccess& access = *std::ranges::find_if(menuAccess, lacksPad);
        bindExclusively(result, access.command, access.control);
    }
    return result;
}

} // namespace kickwell::app
