#include "app/input/control_files.hpp"

#include "app/input/control_json.hpp"
#include "app/input/pad_mapping.hpp"
#include "base/path_text.hpp"
#include "base/text.hpp"
#include "files/file_catalog.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "os/system.hpp"
#include "store/stored_file.hpp"
#include "json/edit.hpp"
#include "json/parse.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace kickwell::app {
namespace {

constexpr std::string_view defaultPresetId = "arrows";

/// Nothing if the player has no home folder.
std::optional<std::filesystem::path> inDataFolder(const std::filesystem::path& path) {
    try {
        return os::dataFolder() / path;
    } catch (const os::FileError&) {
        return std::nullopt;
    }
}

/// Reads a preset into `presets`, over the one of its name if there is one, else over the first.
void addPreset(const Location& file, std::vector<ControlPreset>& presets,
               json::Diagnostics& diagnostics) {
    const std::size_t errorsBefore = diagnostics.errorCount();
    const std::optional<json::Value> document = json::parseFile(file, diagnostics);
    if (!document) return;
    const auto same = std::ranges::find_if(
        presets, [&file](const ControlPreset& preset) { return sameName(preset.id, file.name); });
    ControlPreset preset = same != presets.end()
                               ? *same
                               : ControlPreset{file.name, file.name, 0, presets.front().controls};
    preset.isShipped = file.shipped;
    readPreset(*document, preset, diagnostics);
    if (diagnostics.errorCount() != errorsBefore) return;
    if (same != presets.end())
        *same = std::move(preset);
    else
        presets.push_back(std::move(preset));
}

std::vector<ControlPreset> loadPresets(json::Diagnostics& diagnostics) {
    const FileCatalog catalog({.kind = "preset",
                               .playerFolder = inDataFolder("controls"),
                               .shippedFolder = "data/controls"});
    std::vector<Location> files = catalog.shippedFiles();
    std::ranges::move(catalog.playerFiles(), std::back_inserter(files));
    std::ranges::stable_partition(
        files, [](const Location& file) { return sameName(file.name, defaultPresetId); });

    std::vector<ControlPreset> presets{
        {std::string(defaultPresetId), std::string(defaultPresetId)}};
    for (const Location& file : files) addPreset(file, presets, diagnostics);
    return presets;
}

bool isForOwnSystem(const PadLayout& layout) {
    return layout.system.empty() || layout.system == os::systemName();
}

std::vector<PadLayout> loadPadLayouts(json::Diagnostics& diagnostics) {
    const FileCatalog catalog(
        {.kind = "pad layout", .playerFolder = inDataFolder("controls/pads")});
    std::vector<PadLayout> layouts;
    for (const Location& file : catalog.playerFiles()) {
        const std::size_t errorsBefore = diagnostics.errorCount();
        const std::optional<json::Value> document = json::parseFile(file, diagnostics);
        if (!document) continue;
        PadLayout layout = readPadLayout(*document, diagnostics);
        if (diagnostics.errorCount() != errorsBefore) continue;
        if (isForOwnSystem(layout)) layouts.push_back(std::move(layout));
    }
    return layouts;
}

std::vector<std::string> loadPadMappings(json::Diagnostics& diagnostics) {
    const std::optional<std::filesystem::path> path = inDataFolder("gamecontrollerdb.txt");
    if (std::error_code ignored; !path || !std::filesystem::exists(*path, ignored)) return {};
    const auto bytes = json::readBytes(*path, diagnostics, {.bytes = maxMappingFileBytes});
    if (!bytes) return {};
    return readMappings(*bytes, pathText(*path), diagnostics);
}

Controls withKeysAtPlaces(const Controls& places, const std::function<Key(Key)>& keyAt) {
    Controls controls = places;
    // SFML 2.5 may give two places one name, and one key must not do two things.
    std::set<Key> taken;
    for (const Command command : allCommands) {
        if (!actionOf(command)) continue;
        controls.unbindKeys(command);
        for (const Binding& binding : places.bindings(command)) {
            const Key* place = std::get_if<Key>(&binding);
            if (place != nullptr && taken.insert(keyAt(*place)).second)
                controls.bind(command, keyAt(*place));
        }
    }
    return controls;
}

bool isStockLabel(const std::string& label, std::size_t control) {
    for (int lettering = 0; lettering <= static_cast<int>(Lettering::Snes); ++lettering)
        if (labelsOf(static_cast<Lettering>(lettering)).at(control) == label) return true;
    return label.empty();
}

} // namespace

const ControlPreset* ControlFiles::preset(std::string_view id) const {
    const auto found = std::ranges::find_if(
        presets, [id](const ControlPreset& each) { return sameName(each.id, id); });
    return found == presets.end() ? nullptr : &*found;
}

VersusControls ControlFiles::versusDefaults(const std::function<Key(Key)>& keyAt) const {
    VersusControls controls{defaults(), {defaults(), defaults()}};
    // The player's own presets come last, and so win.
    for (const ControlPreset& each : presets)
        if (each.keyboardSeat > 0)
            controls.shared.at(static_cast<std::size_t>(each.keyboardSeat - 1)) =
                each.isShipped ? withKeysAtPlaces(each.controls, keyAt) : each.controls;
    return controls;
}

ControlFiles loadControlFiles(json::Diagnostics& diagnostics) {
    return {loadPresets(diagnostics), loadPadLayouts(diagnostics), loadPadMappings(diagnostics)};
}

PadLayout savePadLayout(PadLayout layout) {
    Mailbox alreadyTold; // A broken layout was reported at the start.
    const StoreFolder folder{os::dataFolder(), "data.lock", &alreadyTold};
    const StoredFile file(folder, fmt::format("controls/pads/{}.json", layout.guid),
                          json::Limits{}.bytes);
    file.rewrite([&](const StoredFile::Contents& old) {
        if (old.bytes.empty()) return json::toPretty(toJson(layout));
        json::Diagnostics problems;
        const PadLayout before =
            readPadLayout(json::parse(old.bytes, "", problems).value_or(json::Value{}), problems);
        if (problems.hasErrors() || before.guid != layout.guid || !isForOwnSystem(before)) {
            file.keepCopy(old.bytes);
            return json::toPretty(toJson(layout));
        }
        layout.rest = before.rest;
        for (std::size_t control = 0; control < before.labels.size(); ++control)
            if (!isStockLabel(before.labels.at(control), control))
                layout.labels.at(control) = before.labels.at(control);
        const json::Value walked = toJson(layout);
        json::Value document = old.document;
        for (const char* key : {"controls", "labels"}) document.set(key, walked[key]);
        return json::edited(old.bytes, old.document, document);
    });
    return layout;
}

} // namespace kickwell::app
