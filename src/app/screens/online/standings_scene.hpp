#pragma once

#include "app/screens/online/room_visit.hpp"

namespace kickwell::app {

/// The results of the room's latest match, which must be over.
[[nodiscard]] std::unique_ptr<Scene> makeStandingsScene(Context& context,
                                                        std::shared_ptr<RoomVisit> visit);

} // namespace kickwell::app
