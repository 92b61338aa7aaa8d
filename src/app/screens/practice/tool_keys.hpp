#pragma once

#include "app/input/controls.hpp"

#include <optional>
#include <span>
#include <vector>

namespace kickwell::app {

/// What a tool would like to be worked by.
struct KeyWish {
    Key key = Key::Unknown;
    std::optional<Command> command; ///< If given, the player's own keys for this come first.
};

/// The keys of each tool, the one to name on screen first. No tool gets a key that the player has
/// bound to anything else in a game, or to one of the `reserved` commands: it gets a spare one.
[[nodiscard]] std::vector<std::vector<Key>> assignToolKeys(std::span<const KeyWish> wishes,
                                                           const Controls& controls,
                                                           std::span<const Command> reserved);

} // namespace kickwell::app
