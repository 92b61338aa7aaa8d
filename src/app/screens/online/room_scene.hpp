#pragma once

#include "app/screens/online/room_visit.hpp"

namespace kickwell::app {

/// Connects, and is then the room's lobby, or says why there is none. It opens each match over
/// itself, and leaves the room when it is closed.
[[nodiscard]] std::unique_ptr<Scene> makeRoomScene(Context& context, Network& network,
                                                   const Destination& destination);

} // namespace kickwell::app
