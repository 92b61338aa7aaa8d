#include "app/file_check.hpp"

#include "app/audio/effects_file.hpp"
#include "app/audio/track.hpp"
#include "app/input/control_files.hpp"
#include "app/input/control_json.hpp"
#include "app/input/pad_mapping.hpp"
#include "app/render/theme.hpp"
#include "base/path_text.hpp"
#include "base/text.hpp"
#include "files/shipped.hpp"
#include "store/settings.hpp"
#include "json/parse.hpp"

namespace kickwell::app {
namespace {

Theme loadThemeAt(const Location& file) {
    if (file.shipped) return ThemeCatalog(std::nullopt).load(file.name);
    // A theme is found by its folder's name, which a short path may not give.
    std::filesystem::path folder = file.path.parent_path();
    if (folder.empty() || folder.filename() == "." || folder.filename() == "..")
        folder = std::filesystem::canonical(folder.empty() ? "." : folder);
    return ThemeCatalog(folder.has_parent_path() ? folder.parent_path() : ".")
        .load(pathText(folder.filename()));
}

void checkTheme(const Location& file, json::Diagnostics& problems) {
    if (!sameName(pathText(file.path.filename()), "theme.json")) {
        problems.fileError(pathText(file.path), "a theme is a folder; put this file in one of its "
                                                "own, and call it theme.json");
        return;
    }
    MusicSource music = loadThemeAt(file).music;
    static_cast<void>(sound::readTrack(std::move(music.bytes), music.fileName));
}

void checkMusic(const Location& file, json::Diagnostics& problems) {
    std::optional<std::string> bytes =
        file.shipped ? shipped::read(file.path.generic_string()).bytes
                     : json::readBytes(file.path, problems, {.bytes = sound::maxOggBytes});
    if (bytes) static_cast<void>(sound::readTrack(std::move(*bytes), pathText(file.path)));
}

void checkEffects(const Location& file, json::Diagnostics& problems) {
    if (const auto bytes = json::readBytes(file.path, problems, {}))
        static_cast<void>(sound::readEffects(*bytes, pathText(file.path)));
}

void checkPadMappings(const Location& file, json::Diagnostics& problems) {
    if (const auto bytes = json::readBytes(file.path, problems, {.bytes = maxMappingFileBytes}))
        static_cast<void>(readMappings(*bytes, pathText(file.path), problems));
}

void checkSettings(const json::Value& document, json::Diagnostics& problems) {
    const Settings settings = readSettings(document, problems);
    static_cast<void>(readControls(settings.controls, {}, problems));
    static_cast<void>(readVersusControls(settings.versusControls, {}, problems));
}

void checkDocument(FileKind kind, const Location& file, json::Diagnostics& problems) {
    const std::optional<json::Value> document = json::parseFile(file, problems);
    if (!document) return;
    if (kind == FileKind::Settings) {
        checkSettings(*document, problems);
    } else if (kind == FileKind::PadLayout) {
        static_cast<void>(readPadLayout(*document, problems));
    } else {
        ControlPreset preset;
        readPreset(*document, preset, problems);
    }
}

} // namespace

json::Diagnostics checkFile(FileKind kind, const Location& file) {
    json::Diagnostics problems;
    try {
        switch (kind) {
        case FileKind::Theme: checkTheme(file, problems); break;
        case FileKind::Music: checkMusic(file, problems); break;
        case FileKind::Effects: checkEffects(file, problems); break;
        case FileKind::PadMappings: checkPadMappings(file, problems); break;
        case FileKind::Preset:
        case FileKind::PadLayout:
        case FileKind::Settings: checkDocument(kind, file, problems); break;
        }
    } catch (const json::Error& error) {
        problems.append(error.diagnostics());
    }
    return problems;
}

} // namespace kickwell::app
