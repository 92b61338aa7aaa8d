#include "rules/ruleset_loader.hpp"

#include "os/files.hpp"
#include "os/folders.hpp"
#include "rules/interpret.hpp"
#include "rules/options/ruleset_options.hpp"
#include "rules/ruleset_layers.hpp"

namespace kickwell {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> playerDataFolder() {
    try {
        return os::dataFolder();
    } catch (const os::FileError&) {
        return std::nullopt; // Without a home there are still the shipped files.
    }
}

LoadedRuleset rulesetOfLayers(Layers layers) {
    json::Value merged;
    for (const json::Value& document : layers.documents)
        layRulesetOver(merged, document, layers.diagnostics);
    LoadedRuleset loaded;
    loaded.rules = interpret(loaded, std::move(layers), std::move(merged), readRuleset);
    return loaded;
}

} // namespace

RulesetLoader::RulesetLoader() : RulesetLoader(playerDataFolder()) {}

RulesetLoader::RulesetLoader(const std::optional<fs::path>& dataFolder)
    : dataFolder_(dataFolder), rulesets_("ruleset", dataFolder) {}

LoadedRuleset RulesetLoader::ruleset(std::string_view reference, const fs::path& folder) const {
    return orThrow(tryRuleset(reference, folder));
}

LoadedRuleset RulesetLoader::rulesetFrom(const json::Value& document,
                                         const fs::path& folder) const {
    return orThrow(rulesetOfLayers(readLayers(rulesets_, document, folder)));
}

LoadedRuleset RulesetLoader::tryRuleset(std::string_view reference, const fs::path& folder) const {
    return rulesetOfLayers(readLayers(rulesets_, reference, folder));
}

LoadedRuleset RulesetLoader::tryRuleset(const Location& file) const {
    return rulesetOfLayers(readLayers(rulesets_, file));
}

std::vector<LoadedRuleset> RulesetLoader::rulesets() const {
    std::vector<LoadedRuleset> all;
    for (const Location& file : rulesets_.all()) all.push_back(tryRuleset(file));
    return all;
}

LoadedRuleset withLayers(LoadedRuleset base, const std::vector<json::Value>& layers) {
    if (!base.rules || layers.empty()) return base;
    // The game is still known by its ruleset's name.
    base.resolved.set("name", base.rules->name);
    base.resolved.set("description", base.rules->description);
    for (const json::Value& layer : layers) layRulesetOver(base.resolved, layer, base.diagnostics);
    LoadedRuleset laid;
    laid.rules = interpret(laid,
                           {.documents = {base.resolved},
                            .files = std::move(base.files),
                            .diagnostics = std::move(base.diagnostics),
                            .top = {.name = base.name, .shipped = base.shipped}},
                           base.resolved, readRuleset);
    return laid;
}

LoadedRuleset rulesetFromResolved(const json::Value& resolved) {
    refuseExtends(resolved);
    return RulesetLoader(std::nullopt).rulesetFrom(resolved);
}

} // namespace kickwell
