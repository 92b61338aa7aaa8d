#pragma once

#include "app/screens/lab/kick_trial.hpp"
#include "rules/ruleset_loader.hpp"

#include <filesystem>

namespace kickwell::app {

/// Saves a turn and its outcome in a new file in `folder`, for `kickwell sim` to check, and returns
/// its path. One scenario says where the piece ends; if it rests there, a second says what spin it
/// scores. `reference` is the name or path by which the rules were loaded. Throws `os::FileError`.
std::filesystem::path saveLabScenario(const std::filesystem::path& folder,
                                      const LoadedRuleset& loaded, const std::string& reference,
                                      const Board& board, const TurnTrial& trial);

} // namespace kickwell::app
