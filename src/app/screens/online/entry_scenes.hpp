#pragma once

#include "app/shell/context.hpp"

// The ways into a room. Neither touches the network until the player chooses a row that says so.
namespace kickwell::app {

class Network;

[[nodiscard]] std::unique_ptr<Scene> makeHostScene(Context& context, Network& network);
[[nodiscard]] std::unique_ptr<Scene> makeJoinScene(Context& context, Network& network);

} // namespace kickwell::app
