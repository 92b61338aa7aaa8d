#pragma once

#include <optional>
#include <string>

namespace kickwell::os {

/// Why no window can open, in one line, or nothing if one can. Ask before touching SFML, which
/// aborts when there is no display.
[[nodiscard]] std::optional<std::string> displayProblem();

} // namespace kickwell::os
