#include "app/input/command.hpp"

namespace kickwell::app {
namespace {

struct CommandWords {
    std::string_view name;
    std::string_view title;
};

constexpr auto commandWords = std::to_array<CommandWords>({
    {"left", "Move left"},
    {"right", "Move right"},
    {"soft_drop", "Soft drop"},
    {"sonic_drop", "Sonic drop"},
    {"hard_drop", "Hard drop"},
    {"cw", "Rotate clockwise"},
    {"ccw", "Rotate anticlockwise"},
    {"180", "Rotate 180"},
    {"hold", "Hold"},
    {"pause", "Pause"},
    {"restart", "Restart"},
    {"mute", "Mute"},
    {"full_screen", "Full screen"},
    {"menu_up", "Menu up"},
    {"menu_down", "Menu down"},
    {"menu_left", "Menu left"},
    {"menu_right", "Menu right"},
    {"confirm", "Confirm"},
    {"back", "Back"},
    {"option", "Menu option"},
    {"alternate", "Menu alternate"},
});
static_assert(commandWords.size() == commandCount);

bool actsEverywhere(Command command) {
    return command == Command::Mute || command == Command::FullScreen;
}

} // namespace

bool canClash(Command first, Command second) {
    return actsEverywhere(first) || actsEverywhere(second) ||
           isMenuCommand(first) == isMenuCommand(second);
}

std::string_view commandName(Command command) {
    return commandWords.at(static_cast<std::size_t>(command)).name;
}

std::string_view commandTitle(Command command) {
    return commandWords.at(static_cast<std::size_t>(command)).title;
}

} // namespace kickwell::app
