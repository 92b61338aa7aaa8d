#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// Every table of records, the latest played first, and the bests of each.
[[nodiscard]] std::unique_ptr<Scene> makeRecordsScene(Context& context);

} // namespace kickwell::app
