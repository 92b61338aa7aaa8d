#pragma once

#include "app/screens/online/room_visit.hpp"

namespace kickwell::app {

/// The room's match, played or watched, and then its results. It goes directly over the room.
[[nodiscard]] std::unique_ptr<Scene> makeOnlineMatchScene(Context& context,
                                                          std::shared_ptr<RoomVisit> visit);

} // namespace kickwell::app
