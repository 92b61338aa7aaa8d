#pragma once

#include <filesystem>

namespace kickwell::os {

/// The folder of the running program, links resolved; empty if the system will not say.
[[nodiscard]] std::filesystem::path executableFolder();

/// The folder for the player's settings. It may not exist yet.
/// Throws FileError if the player has no home folder.
[[nodiscard]] std::filesystem::path configFolder();

/// The folder for the player's rulesets, modes, themes, replays and records, as configFolder().
[[nodiscard]] std::filesystem::path dataFolder();

} // namespace kickwell::os
