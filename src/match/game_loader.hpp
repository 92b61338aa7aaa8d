#pragma once

#include "rules/ruleset_loader.hpp"

namespace kickwell {

/// Finds and loads modes, and the rules under which they are played.
class GameLoader : public RulesetLoader {
public:
    using RulesetLoader::RulesetLoader;

    /// The ruleset that is `asked` for, or if that is empty the mode's own, or else the default;
    /// with the mode's "rules" laid over it. Throws `json::Error` if anything is wrong.
    [[nodiscard]] LoadedRuleset rulesFor(const LoadedMode& mode, std::string_view asked = {},
                                         const std::filesystem::path& folder = {}) const;
    /// The same, but a broken ruleset is returned with its errors.
    [[nodiscard]] LoadedRuleset tryRulesFor(const LoadedMode& mode, std::string_view asked = {},
                                            const std::filesystem::path& folder = {}) const;

private:
    [[nodiscard]] LoadedRuleset ownRulesetOf(const LoadedMode& mode) const;
};

/// `ruleset` with the mode's "rules" laid over it. If they do not fit, it is broken, and its errors
/// point into the mode's file. So do warnings that the mode's stack or garbage has no room.
[[nodiscard]] LoadedRuleset withRulesOf(const LoadedMode& mode, LoadedRuleset ruleset);

} // namespace kickwell
