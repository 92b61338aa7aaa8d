#include "match/game_loader.hpp"

#include "base/path_text.hpp"
#include "base/text.hpp"
#include "rules/defaults.hpp"

#include <fmt/format.h>

namespace kickwell {

LoadedRuleset GameLoader::rulesFor(const LoadedMode& mode, std::string_view asked,
                                   const std::filesystem::path& folder) const {
    LoadedRuleset loaded = tryRulesFor(mode, asked, folder);
    loaded.diagnostics.throwIfErrors();
    return loaded;
}

LoadedRuleset GameLoader::tryRulesFor(const LoadedMode& mode, std::string_view asked,
                                      const std::filesystem::path& folder) const {
    return withRulesOf(mode, asked.empty() ? ownRulesetOf(mode) : tryRuleset(asked, folder));
}

LoadedRuleset GameLoader::ownRulesetOf(const LoadedMode& mode) const {
    if (!mode.ruleset.isString()) return tryRuleset(defaults().rules);
    const std::string& reference = mode.ruleset.text();
    const auto file = rulesetCatalog().find(reference, mode.rulesetFolder);
    std::error_code error;
    if (file && (file->shipped || std::filesystem::is_regular_file(file->path, error)))
        return tryRuleset(reference, mode.rulesetFolder);

    LoadedRuleset missing;
    if (!file) {
        missing.diagnostics.error(mode.ruleset.place(), rulesetCatalog().unknown(reference));
        return missing;
    }
    missing.files.push_back(file->path);
    missing.diagnostics.error(
        mode.ruleset.place(),
        fmt::format(
            "there is no file {path}; give a ruleset's name, or a path relative to this file",
            fmt::arg("path", pathText(file->path))));
    return missing;
}

LoadedRuleset withRulesOf(const LoadedMode& mode, LoadedRuleset ruleset) {
    if (!ruleset.rules) return ruleset;
    const std::string name = ruleset.rules->name;
    LoadedRuleset laid = withLayers(std::move(ruleset), mode.rules);
    if (!laid.rules)
        laid.diagnostics.error(mode.rules.back().place(),
                               fmt::format("these rules cannot be laid over the ruleset {name}",
                                           fmt::arg("name", inQuotes(name))));
    return laid;
}

} // namespace kickwell
