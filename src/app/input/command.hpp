#pragma once

#include "kickwell/types.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace kickwell::app {

/// Whatever a key or a pad can be bound to. The first nine are the engine's actions, in order.
enum class Command : std::uint8_t {
    Left,
    Right,
    SoftDrop,
    SonicDrop,
    HardDrop,
    TurnClockwise,
    TurnAnticlockwise,
    TurnHalf,
    Hold,
    Pause,
    Restart,
    Mute,
    FullScreen,
    MenuUp,
    MenuDown,
    MenuLeft,
    MenuRight,
    Confirm,
    Back,
    Option,
    Alternate,
};

constexpr std::size_t commandCount = static_cast<std::size_t>(Command::Alternate) + 1;

constexpr std::array<Command, commandCount> allCommands = [] {
    std::array<Command, commandCount> commands{};
    for (std::size_t index = 0; index < commandCount; ++index)
        commands.at(index) = static_cast<Command>(index);
    return commands;
}();

[[nodiscard]] constexpr Command commandOf(Action action) { return static_cast<Command>(action); }
static_assert(commandOf(Action::Hold) == Command::Hold);

[[nodiscard]] constexpr std::optional<Action> actionOf(Command command) {
    if (command > Command::Hold) return std::nullopt;
    return static_cast<Action>(command);
}

[[nodiscard]] constexpr bool isMenuCommand(Command command) { return command >= Command::MenuUp; }

[[nodiscard]] constexpr bool isMenuDirection(Command command) {
    return command >= Command::MenuUp && command <= Command::MenuRight;
}

/// Whether two commands are ever listened to at once, so that one input should not mean both.
[[nodiscard]] bool canClash(Command first, Command second);

/// The name in files: "soft_drop", "cw", "menu_up".
[[nodiscard]] std::string_view commandName(Command command);

/// The name on screen: "Soft drop", "Rotate clockwise".
[[nodiscard]] std::string_view commandTitle(Command command);

} // namespace kickwell::app
