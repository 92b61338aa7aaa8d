#pragma once

#include "match/game_loader.hpp"

// What a guest can do with the rules that came with a room: read them, and keep them.
namespace kickwell::app {

struct RuleDifference {
    std::string label;
    std::string value;
    std::string usual; ///< Empty if it goes without saying, or takes more than a few words.
    std::string help;
};

/// The default ruleset as it is shipped, whatever the player's files say.
[[nodiscard]] const LoadedRuleset& usualRules();

/// Each option that changes the game and is not as in `usualRules`.
[[nodiscard]] std::vector<RuleDifference> differencesOf(const LoadedRuleset& rules);

/// Saves the rules among the player's, under a name that neither replaces nor hides any file, and
/// returns the path. An equal copy is not made twice. Throws `std::runtime_error`.
std::filesystem::path keepCopyOf(const LoadedRuleset& rules, const RulesetLoader& loader);

} // namespace kickwell::app
