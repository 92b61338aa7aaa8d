#pragma once

#include "cli/command.hpp"

// What `kickwell bot` and `kickwell-bot` share.
namespace kickwell::cli {

inline constexpr const char* botDescription =
    "Speak the Tetris Bot Protocol on standard input and output";

void defineBotOptions(Command& command);

} // namespace kickwell::cli
