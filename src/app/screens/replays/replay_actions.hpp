#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// Offers to rename or delete a replay. The scene below should list the replays anew afterwards.
void offerReplayActions(Context& context, const ListedReplay& replay);

} // namespace kickwell::app
