#pragma once

namespace kickwell::app {

/// Keeps SFML's own messages off standard error, unless KICKWELL_SFML_LOG is set in the
/// environment. Call it before any use of SFML; later calls do nothing.
void silenceSfml();

} // namespace kickwell::app
