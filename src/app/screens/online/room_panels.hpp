#pragma once

#include "app/screens/online/room_rules.hpp"
#include "app/screens/online/room_visit.hpp"

namespace kickwell::app {

/// The seats with their ready marks and pings, and under them who watches.
void drawMembers(Canvas& canvas, const Rect& area, const net::Client& client);

/// The mode, the ruleset, and as many of its differences as fit.
void drawTerms(Canvas& canvas, const Rect& area, const net::Client& client,
               std::span<const RuleDifference> differences);

/// The latest lines that fit.
void drawRoomLog(Canvas& canvas, const Rect& area, const std::deque<RoomVisit::Line>& log);

/// Over any screen of a room, while its connection is down.
void drawReconnecting(Canvas& canvas, const RoomVisit& visit);

} // namespace kickwell::app
