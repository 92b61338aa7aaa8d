#pragma once

#include "match/mode.hpp"
#include "rules/ruleset_loader.hpp"

namespace kickwell {

struct LoadedMode : LoadedFile {
    std::shared_ptr<const Mode> mode; ///< null only if `diagnostics` has errors

    // These end up in the ruleset that is played, so `resolved` and `recordKey` leave them out.
    json::Value ruleset;                 ///< "ruleset": a name, a path or null
    std::filesystem::path rulesetFolder; ///< what that path is relative to
    std::vector<json::Value> rules;      ///< "rules" of each of its files, the base first
};

/// Finds and loads modes as well, and the rules under which they are played.
class GameLoader : public RulesetLoader {
public:
    using RulesetLoader::RulesetLoader;

    /// These throw `json::Error` if anything is wrong.
    [[nodiscard]] LoadedMode mode(std::string_view reference,
                                  const std::filesystem::path& folder = {}) const;
    [[nodiscard]] LoadedMode modeFrom(const json::Value& document,
                                      const std::filesystem::path& folder = {}) const;

    /// These return a broken file too, with its errors and the files to watch for a repair.
    [[nodiscard]] LoadedMode tryMode(std::string_view reference,
                                     const std::filesystem::path& folder = {}) const;
    [[nodiscard]] std::vector<LoadedMode> modes() const; ///< in the order of the menu

    [[nodiscard]] const FileCatalog& modeCatalog() const { return modes_; }

    /// The ruleset that is `asked` for, or if that is empty the mode's own, or else the default;
    /// with the mode's "rules" laid over it. Throws `json::Error` if anything is wrong.
    [[nodiscard]] LoadedRuleset rulesFor(const LoadedMode& mode, std::string_view asked = {},
                                         const std::filesystem::path& folder = {}) const;
    /// The same, but a broken ruleset is returned with its errors.
    [[nodiscard]] LoadedRuleset tryRulesFor(const LoadedMode& mode, std::string_view asked = {},
                                            const std::filesystem::path& folder = {}) const;

private:
    [[nodiscard]] LoadedRuleset ownRulesetOf(const LoadedMode& mode) const;

    FileCatalog modes_{"mode", dataFolder()};
};

/// `ruleset` with the mode's "rules" laid over it. If they do not fit, it is broken, and its errors
/// point into the mode's file. So do warnings that the mode's stack or garbage has no room.
[[nodiscard]] LoadedRuleset withRulesOf(const LoadedMode& mode, LoadedRuleset ruleset);

/// The mode as it is played under `rules`, which are those of `rulesFor`: with its pieces, grades,
/// frames, stages and phases resolved. Throws `json::Error` if it does not fit them.
[[nodiscard]] Mode modeUnder(const LoadedMode& mode, const LoadedRuleset& rules);

/// As `rulesetFromResolved`.
[[nodiscard]] LoadedMode modeFromResolved(const json::Value& resolved);

} // namespace kickwell
