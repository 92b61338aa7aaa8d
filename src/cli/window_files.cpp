#include "cli/window_files.hpp"

#include "base/path_text.hpp"
#include "base/text.hpp"
#include "match/presentation.hpp"
#include "json/parse.hpp"

#include <algorithm>
#include <array>

namespace kickwell::cli {
namespace {

using app::FileKind;

/// A file does not say what it is, so its name, its keys and its folder decide, in that order.
struct KindSigns {
    FileKind kind;
    std::string_view description;
    std::string_view fileName;
    std::array<std::string_view, 3> keys;
    std::string_view folder;
};

constexpr auto kindSigns = std::to_array<KindSigns>({
    {FileKind::Theme, "a theme", "theme.json", {"colors", "atlas", "scenery"}, "themes"},
    {FileKind::Effects, "sound effects", "", {"effects"}, ""},
    {FileKind::Music, "music", "", {"instruments", "tempo"}, "music"},
    {FileKind::Preset, "a control preset", "", {"keys", "pad", "keyboard_seat"}, "controls"},
    {FileKind::Settings, "settings", "settings.json", {"music_volume", "versus_controls"}, ""},
    {FileKind::PadLayout, "a pad layout", "", {"match", "controls"}, "pads"},
    {FileKind::PadMappings, "pad mappings", "gamecontrollerdb.txt", {}, ""},
});

std::optional<FileKind> firstKindWhere(const auto& test) {
    const auto found = std::ranges::find_if(kindSigns, test);
    return found != kindSigns.end() ? std::optional{found->kind} : std::nullopt;
}

std::optional<FileKind> kindOfFile(const GameLoader& loader, const std::filesystem::path& path) {
    std::error_code error;
    const std::string folder = pathText(
        std::filesystem::absolute(path, error).lexically_normal().parent_path().filename());
    if (folder == "rulesets" || folder == "modes" || folder == "lessons" || folder == "openers")
        return std::nullopt;
    if (sameName(pathText(path.extension()), ".ogg")) return FileKind::Music;

    json::Diagnostics ignored;
    const json::Value document = json::parseFile(path, ignored).value_or(json::Value());
    const auto has = [&document](std::string_view key) {
        return !key.empty() && document.find(key) != nullptr;
    };
    const std::string& base = document["extends"].text();
    if (loader.rulesetCatalog().findName(base) || loader.modeCatalog().findName(base) ||
        std::ranges::any_of(std::array{"pieces", "goal", "triggers", "stages", "build"}, has))
        return std::nullopt;

    const std::string name = pathText(path.filename());
    if (const auto kind =
            firstKindWhere([&](const KindSigns& signs) { return sameName(signs.fileName, name); }))
        return kind;
    if (has("extends")) return std::nullopt;
    if (const auto kind = firstKindWhere(
            [&](const KindSigns& signs) { return std::ranges::any_of(signs.keys, has); }))
        return kind;
    return firstKindWhere(
        [&](const KindSigns& signs) { return !folder.empty() && signs.folder == folder; });
}

std::optional<WindowFile> findNamedWindowFile(const GameLoader& loader, std::string_view name) {
    const auto ownFolder = [&loader](const char* kind) {
        const std::optional<std::filesystem::path>& data = loader.dataFolder();
        return data ? std::optional{*data / kind} : std::nullopt;
    };
    if (const auto theme = themeFiles(ownFolder("themes")).findName(name))
        return WindowFile{FileKind::Theme, *theme};
    if (const auto music = musicFiles(ownFolder("music")).findName(name))
        return WindowFile{FileKind::Music, *music};
    return std::nullopt;
}

} // namespace

std::string_view WindowFile::description() const {
    return std::ranges::find(kindSigns, kind, &KindSigns::kind)->description;
}

std::optional<WindowFile> findWindowFile(const GameLoader& loader, const std::string& reference) {
    if (loader.rulesetCatalog().findName(reference) || loader.modeCatalog().findName(reference))
        return std::nullopt;
    std::error_code error;
    const std::optional<Location> file = loader.rulesetCatalog().find(reference, {});
    if (file && std::filesystem::is_regular_file(file->path, error)) {
        const std::optional<FileKind> kind = kindOfFile(loader, file->path);
        return kind ? std::optional{WindowFile{*kind, *file}} : std::nullopt;
    }
    if (const std::filesystem::path theme = textPath(reference) / "theme.json";
        std::filesystem::is_regular_file(theme, error))
        return WindowFile{FileKind::Theme, {reference, theme}};
    return findNamedWindowFile(loader, reference);
}

} // namespace kickwell::cli
