#pragma once

#include "match/lane.hpp"

namespace kickwell {

/// What the mode makes of a lane as it stands. The lane asks whenever anything has happened.
[[nodiscard]] Outcome judge(const Lane& lane);

} // namespace kickwell
