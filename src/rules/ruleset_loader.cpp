#include "rules/ruleset_loader.hpp"

#include "base/text.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "rules/extends.hpp"
#include "rules/options/mode_options.hpp"
#include "rules/options/ruleset_options.hpp"
#include "rules/ruleset_layers.hpp"

#include <fmt/format.h>

#include <algorithm>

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

/// Reads `merged`, and fills in what `loaded` says of it. Gives null if anything is wrong.
template <typename Values>
std::shared_ptr<const Values> interpret(LoadedFile& loaded, Layers layers, json::Value merged,
                                        Values (*read)(const json::Value&, json::Diagnostics&)) {
    loaded.name = layers.top.name;
    loaded.shipped = layers.top.shipped;
    loaded.files = std::move(layers.files);
    loaded.diagnostics = std::move(layers.diagnostics);
    if (layers.documents.empty()) return nullptr;
    if (merged["name"].isNull()) merged.set("name", loaded.name.empty() ? "Untitled" : loaded.name);
    auto values = std::make_shared<Values>(read(merged, loaded.diagnostics));
    if (loaded.diagnostics.hasErrors()) return nullptr;
    if (layers.documents.size() > 1 && !loaded.name.empty()) {
        // A variant must not pass for what it extends.
        const json::Value& own = layers.documents.back();
        if (own["name"].isNull()) values->name = printable(loaded.name);
        if (own["description"].isNull() && !layers.documents.front()["name"].isNull())
            values->description = printable(fmt::format(
                "A variant of {name}.", fmt::arg("name", layers.documents.front()["name"].text())));
    }
    merged.erase("$schema");
    merged.erase("format");
    loaded.resolved = json::Value::object({{"format", 1}, {"name", merged["name"]}});
    json::mergePatch(loaded.resolved, merged);
    loaded.recordKey = recordKeyOf(*values);
    return values;
}

LoadedRuleset rulesetOfLayers(Layers layers) {
    json::Value merged;
    for (const json::Value& document : layers.documents)
        layRulesetOver(merged, document, layers.diagnostics);
    LoadedRuleset loaded;
    loaded.rules = interpret(loaded, std::move(layers), std::move(merged), readRuleset);
    return loaded;
}

LoadedMode modeOfLayers(Layers layers) {
    json::Value merged;
    LoadedMode loaded;
    for (std::size_t index = 0; index < layers.documents.size(); ++index) {
        const json::Value& document = layers.documents[index];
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

template <typename Loaded>
Loaded orThrow(Loaded loaded) {
    loaded.diagnostics.throwIfErrors();
    return loaded;
}

void refuseExtends(const json::Value& resolved) {
    if (const json::Value& base = resolved["extends"]; !base.isNull())
        throw json::Error(base.place(),
                          R"(stored rules must be complete; "extends" is not allowed here)");
}

} // namespace

RulesetLoader::RulesetLoader() : RulesetLoader(playerDataFolder()) {}

RulesetLoader::RulesetLoader(const std::optional<fs::path>& dataFolder)
    : rulesets_("ruleset", dataFolder), modes_("mode", dataFolder) {}

LoadedRuleset RulesetLoader::ruleset(std::string_view reference, const fs::path& folder) const {
    return orThrow(tryRuleset(reference, folder));
}

LoadedMode RulesetLoader::mode(std::string_view reference, const fs::path& folder) const {
    return orThrow(tryMode(reference, folder));
}

LoadedRuleset RulesetLoader::rulesetFrom(const json::Value& document,
                                         const fs::path& folder) const {
    return orThrow(rulesetOfLayers(readLayers(rulesets_, document, folder)));
}

LoadedMode RulesetLoader::modeFrom(const json::Value& document, const fs::path& folder) const {
    return orThrow(modeOfLayers(readLayers(modes_, document, folder)));
}

LoadedRuleset RulesetLoader::tryRuleset(std::string_view reference, const fs::path& folder) const {
    return rulesetOfLayers(readLayers(rulesets_, reference, folder));
}

LoadedRuleset RulesetLoader::tryRuleset(const Location& file) const {
    return rulesetOfLayers(readLayers(rulesets_, file));
}

LoadedMode RulesetLoader::tryMode(std::string_view reference, const fs::path& folder) const {
    return modeOfLayers(readLayers(modes_, reference, folder));
}

std::vector<LoadedRuleset> RulesetLoader::rulesets() const {
    std::vector<LoadedRuleset> all;
    for (const Location& file : rulesets_.all()) all.push_back(tryRuleset(file));
    return all;
}

std::vector<LoadedMode> RulesetLoader::modes() const {
    std::vector<LoadedMode> all;
    for (const Location& file : modes_.all()) all.push_back(modeOfLayers(readLayers(modes_, file)));
    std::ranges::sort(all, {}, [](const LoadedMode& loaded) {
        return std::pair(loaded.mode ? loaded.mode->order : Mode{}.order, loaded.name);
    });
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

LoadedMode modeFromResolved(const json::Value& resolved) {
    refuseExtends(resolved);
    return RulesetLoader(std::nullopt).modeFrom(resolved);
}

} // namespace kickwell
