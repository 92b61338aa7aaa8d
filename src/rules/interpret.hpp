#pragma once

#include "base/text.hpp"
#include "rules/extends.hpp"
#include "rules/ruleset_loader.hpp"

#include <fmt/format.h>

// The steps of loading that rulesets and modes share.
namespace kickwell {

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

template <typename Loaded>
Loaded orThrow(Loaded loaded) {
    loaded.diagnostics.throwIfErrors();
    return loaded;
}

inline void refuseExtends(const json::Value& resolved) {
    if (const json::Value& base = resolved["extends"]; !base.isNull())
        throw json::Error(base.place(),
                          R"(stored rules must be complete; "extends" is not allowed here)");
}

} // namespace kickwell
