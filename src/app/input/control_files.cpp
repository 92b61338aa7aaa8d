#include "app/input/control_files.hpp"

#include "app/input/control_json.hpp"
#include "base/path_text.hpp"
#include "base/text.hpp"
#include "files/shipped.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "os/system.hpp"
#include "json/parse.hpp"

#include <algorithm>

namespace kickwell::app {
namespace {

constexpr std::string_view defaultPresetId = "arrows";

struct ControlDocument {
    std::string id;
    json::Value value;
};

std::vector<ControlDocument> shippedControlDocuments(const std::string& folder,
                                                     json::Diagnostics& diagnostics) {
    std::vector<ControlDocument> documents;
    for (const std::string& path : shipped::list("data/" + folder, ".json")) {
        try {
            const shipped::File file = shipped::read(path);
            if (auto value = json::parse(file.bytes, file.name, diagnostics))
                documents.push_back({pathText(textPath(path).stem()), std::move(*value)});
        } catch (const os::FileError& error) {
            diagnostics.fileError(path, error.cause());
        }
    }
    return documents;
}

std::vector<std::filesystem::path> playerControlPaths(const std::string& folder) {
    std::vector<std::filesystem::path> paths;
    try {
        for (const auto& entry : std::filesystem::directory_iterator(os::dataFolder() / folder)) {
            const std::string name = lowerCase(pathText(entry.path().filename()));
            if (name.ends_with(".json") && !name.starts_with('.')) paths.push_back(entry.path());
        }
    } catch (const std::runtime_error&) {
        return {}; // Most players have no such folder.
    }
    std::ranges::sort(paths);
    return paths;
}

std::vector<ControlDocument> playerControlDocuments(const std::string& folder,
                                                    json::Diagnostics& diagnostics) {
    std::vector<ControlDocument> documents;
    for (const std::filesystem::path& path : playerControlPaths(folder))
        if (auto value = json::parseFile(path, diagnostics))
            documents.push_back({pathText(path.stem()), std::move(*value)});
    return documents;
}

/// Reads a preset into `presets`, over the one of its id if there is one, else over the first.
void addPreset(const ControlDocument& document, std::vector<ControlPreset>& presets,
               json::Diagnostics& diagnostics) {
    const auto same = std::ranges::find(presets, document.id, &ControlPreset::id);
    ControlPreset preset = same != presets.end() ? *same
                                                 : ControlPreset{document.id, document.id, 0,
                                                                 presets.front().controls};
    const std::size_t errorsBefore = diagnostics.errorCount();
    json::readDocument(document.value, diagnostics, [&preset](json::Object& root) {
        root["name"].read(preset.name);
        root["keyboard_seat"].read(preset.keyboardSeat, 1, 2);
        preset.controls = readControls(root, preset.controls);
    });
    if (diagnostics.errorCount() != errorsBefore) return;
    if (same != presets.end())
        *same = std::move(preset);
    else
        presets.push_back(std::move(preset));
}

std::vector<ControlPreset> loadPresets(json::Diagnostics& diagnostics) {
    auto documents = shippedControlDocuments("controls", diagnostics);
    std::ranges::move(playerControlDocuments("controls", diagnostics),
                      std::back_inserter(documents));

    std::vector<ControlPreset> presets{
        {std::string(defaultPresetId), std::string(defaultPresetId)}};
    for (const ControlDocument& document : documents)
        if (document.id == defaultPresetId) addPreset(document, presets, diagnostics);
    for (const ControlDocument& document : documents)
        if (document.id != defaultPresetId) addPreset(document, presets, diagnostics);
    return presets;
}

std::vector<PadLayout> loadPadLayouts(json::Diagnostics& diagnostics) {
    auto documents = playerControlDocuments("controls/pads", diagnostics);
    std::ranges::move(shippedControlDocuments("controls/pads", diagnostics),
                      std::back_inserter(documents));

    std::vector<PadLayout> layouts;
    std::vector<std::string> ids;
    for (const ControlDocument& document : documents) {
        if (std::ranges::find(ids, document.id) != ids.end()) continue;
        const std::size_t errorsBefore = diagnostics.errorCount();
        PadLayout layout = readPadLayout(document.value, diagnostics);
        if (diagnostics.errorCount() != errorsBefore) continue;
        ids.push_back(document.id);
        if (layout.system.empty() || layout.system == os::systemName())
            layouts.push_back(std::move(layout));
    }
    return layouts;
}

} // namespace

const ControlPreset* ControlFiles::preset(std::string_view id) const {
    const auto found = std::ranges::find(presets, id, &ControlPreset::id);
    return found == presets.end() ? nullptr : &*found;
}

const Controls& ControlFiles::sharedKeyboard(int seat) const {
    // From the end, where the player's own presets are.
    const auto found =
        std::ranges::find(presets.rbegin(), presets.rend(), seat + 1, &ControlPreset::keyboardSeat);
    return found == presets.rend() ? defaults() : found->controls;
}

ControlFiles loadControlFiles(json::Diagnostics& diagnostics) {
    return {loadPresets(diagnostics), loadPadLayouts(diagnostics)};
}

} // namespace kickwell::app
