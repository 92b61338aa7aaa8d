#include "match/game_loader.hpp"

#include "base/path_text.hpp"
#include "base/text.hpp"
#include "match/mode_fit.hpp"
#include "match/mode_options.hpp"
#include "match/trigger_fit.hpp"
#include "rules/defaults.hpp"
#include "rules/interpret.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell {
namespace {

LoadedMode modeOfLayers(Layers layers) {
    json::Value merged;
    LoadedMode loaded;
    for (std::size_t index = 0; index < layers.documents.size(); ++index) {
        const json::Value& document = layers.documents[index];
        merged.erase("group");  // A variant must not be hidden behind what it extends.
        merged.erase("medals"); // They were set for another game.
        layOver(merged, document);
        if (const json::Value* ruleset = document.find("ruleset")) {
            loaded.ruleset = *ruleset;
            loaded.rulesetFolder = layers.locations[index].path.parent_path();
        }
        if (document["rules"].isObject())
            loaded.rules.push_back(document["rules"]);
        else if (document.find("rules") != nullptr)
            loaded.rules.clear();
    }
    loaded.mode = interpret(loaded, std::move(layers), std::move(merged), readMode);
    loaded.resolved.erase("ruleset");
    loaded.resolved.erase("rules");
    return loaded;
}

bool isInRulesOf(const LoadedMode& mode, const json::Diagnostic& problem) {
    return std::ranges::any_of(mode.rules, [&problem](const json::Value& rules) {
        return printable(rules.place().file()) == problem.file;
    });
}

void checkFit(const LoadedMode& mode, LoadedRuleset& ruleset) {
    warnOfMisfits(mode, *ruleset.rules, ruleset.diagnostics);
    json::Diagnostics found;
    std::optional<Mode> played;
    if (mode.mode->needsRules) played = readModeUnder(ruleset, mode.resolved, found);
    if (!found.hasErrors()) {
        warnOfIdleTriggers({mode.resolved, ruleset.diagnostics}, played ? *played : *mode.mode,
                           *ruleset.rules);
        return;
    }
    ruleset.diagnostics.append(found);
    ruleset.rules = nullptr;
}

/// `isAsked` says that the mode's author may never have thought of this ruleset.
LoadedRuleset layRulesOf(const LoadedMode& mode, LoadedRuleset ruleset, bool isAsked) {
    if (!ruleset.rules) return ruleset;
    const std::string name = ruleset.rules->name;
    LoadedRuleset laid = withLayers(std::move(ruleset), mode.rules);
    if (laid.rules) {
        if (mode.mode) checkFit(mode, laid);
        return laid;
    }
    const auto blamesRuleset = [&mode](const json::Diagnostic& problem) {
        return problem.severity == json::Severity::Error && !isInRulesOf(mode, problem);
    };
    if (isAsked || std::ranges::any_of(laid.diagnostics.all(), blamesRuleset))
        laid.diagnostics.error(
            mode.rules.back().place(),
            fmt::format(
                "these rules do not fit the ruleset {name}; change them, or play with another",
                fmt::arg("name", inQuotes(name))));
    return laid;
}

} // namespace

LoadedMode GameLoader::mode(std::string_view reference, const std::filesystem::path& folder) const {
    return orThrow(tryMode(reference, folder));
}

LoadedMode GameLoader::modeFrom(const json::Value& document,
                                const std::filesystem::path& folder) const {
    return orThrow(modeOfLayers(readLayers(modes_, document, folder)));
}

LoadedMode GameLoader::tryMode(std::string_view reference,
                               const std::filesystem::path& folder) const {
    return modeOfLayers(readLayers(modes_, reference, folder));
}

std::vector<LoadedMode> GameLoader::modes() const {
    std::vector<LoadedMode> all;
    for (const Location& file : modes_.all()) all.push_back(modeOfLayers(readLayers(modes_, file)));
    std::ranges::sort(all, {}, [](const LoadedMode& loaded) {
        return std::pair(loaded.mode ? loaded.mode->order : Mode{}.order, loaded.name);
    });
    return all;
}

LoadedRuleset GameLoader::rulesFor(const LoadedMode& mode, std::string_view asked,
                                   const std::filesystem::path& folder) const {
    LoadedRuleset loaded = tryRulesFor(mode, asked, folder);
    loaded.diagnostics.throwIfErrors();
    return loaded;
}

LoadedRuleset GameLoader::tryRulesFor(const LoadedMode& mode, std::string_view asked,
                                      const std::filesystem::path& folder) const {
    return asked.empty() ? layRulesOf(mode, ownRulesetOf(mode), false)
                         : withRulesOf(mode, tryRuleset(asked, folder));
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
    return layRulesOf(mode, std::move(ruleset), true);
}

Mode modeUnder(const LoadedMode& mode, const LoadedRuleset& rules) {
    if (!mode.mode->needsRules) return *mode.mode;
    json::Diagnostics diagnostics;
    Mode played = readModeUnder(rules, mode.resolved, diagnostics);
    diagnostics.throwIfErrors();
    played.name = mode.mode->name;
    played.description = mode.mode->description;
    return played;
}

LoadedMode modeFromResolved(const json::Value& resolved) {
    refuseExtends(resolved);
    return GameLoader(std::nullopt).modeFrom(resolved);
}

} // namespace kickwell
