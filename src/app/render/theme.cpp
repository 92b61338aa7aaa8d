#include "app/render/theme.hpp"

#include "app/platform/image.hpp"
#include "base/path_text.hpp"
#include "base/text.hpp"
#include "files/shipped.hpp"
#include "os/files.hpp"
#include "os/fonts.hpp"
#include "json/parse.hpp"
#include "json/reader.hpp"

#include <set>

namespace kickwell::app {
namespace {

constexpr std::size_t maxThemeFileBytes = std::size_t{32} << 20U;
constexpr std::size_t maxListLength = 64;

/// Which themes are shipped, the default first. They are folders, which cannot be listed.
std::vector<std::string> shippedThemeNames() {
    const shipped::File index = shipped::read("assets/themes/index.json");
    const json::Value document = json::parse(index.bytes, index.name);
    std::vector<std::string> names;
    for (const json::Value& name : document["themes"].items()) names.push_back(name.text());
    if (names.empty()) throw json::Error(document.place(), "expected a list of \"themes\"");
    return names;
}

bool isPlainFileName(std::string_view name) {
    return !name.empty() && name != "." && name != ".." &&
           name.find_first_of("/\\:") == std::string_view::npos;
}

/// Where the files that a theme names are looked for.
struct ThemeFolder {
    std::optional<std::filesystem::path> own;
    std::vector<std::string> shippedFolders;

    [[nodiscard]] std::optional<shipped::File> find(const std::string& name) const {
        std::error_code unreadable;
        if (const auto path = own.value_or("") / textPath(name);
            own && std::filesystem::is_regular_file(path, unreadable))
            return shipped::File{os::readFile(path, maxThemeFileBytes), pathText(path), path};
        for (const std::string& folder : shippedFolders)
            if (auto file = shipped::find(folder + name)) return file;
        return std::nullopt;
    }

    /// Hands the file that `field` names to `use`, and reports whatever goes wrong at the field.
    void open(const json::Field& field, const std::function<void(shipped::File)>& use) const {
        const std::optional<std::string> name = field.string();
        if (!name) return;
        if (!isPlainFileName(*name)) {
            field.expected("the name of a file in the theme's own folder");
            return;
        }
        try {
            std::optional<shipped::File> file = find(*name);
            if (!file) throw std::runtime_error("is not in the theme's folder");
            use(std::move(*file));
        } catch (const std::runtime_error& error) {
            field.error(inQuotes(*name) + ": " + error.what());
        }
    }
};

void readThemeColor(const json::Field& field, Color& color) {
    if (const auto found = field.color())
        color = {found->red, found->green, found->blue, found->alpha};
}

std::vector<Color> readThemeColors(const json::Field& field) {
    std::vector<Color> colors;
    for (const json::Field& item : field.required().items(1, maxListLength))
        readThemeColor(item, colors.emplace_back());
    return colors;
}

void readColorRoles(json::Object& object, ThemeColors& colors) {
    const std::initializer_list<std::pair<const char*, Color*>> roles{
        {"background", &colors.background},
        {"panel", &colors.panel},
        {"well", &colors.well},
        {"grid", &colors.grid},
        {"line", &colors.line},
        {"text", &colors.text},
        {"muted", &colors.muted},
        {"accent", &colors.accent},
        {"on_accent", &colors.onAccent},
        {"good", &colors.good},
        {"danger", &colors.danger},
        {"garbage", &colors.garbage}};
    for (const auto& [key, color] : roles) readThemeColor(object[key].required(), *color);
}

void readAtlas(json::Object& object, const ThemeFolder& folder, Atlas& atlas) {
    folder.open(object["file"].required(), [&](const shipped::File& file) {
        atlas.image = std::make_shared<const Image>(decodePng(file.bytes));
    });
    const int side = atlas.image ? std::min(atlas.image->width, atlas.image->height) : maxImageSide;
    object["tile_size"].required().read(atlas.tileSize, 1, side);
    const int last = atlas.image ? atlas.tileCount() - 1 : maxImageSide;
    object["block"].read(atlas.block, 0, last);
    atlas.ghost = atlas.garbage = atlas.block;
    object["ghost"].read(atlas.ghost, 0, last);
    object["garbage"].read(atlas.garbage, 0, last);
    atlas.shine = object["shine"].integer(0, last);
    for (const json::Field& item : object["patterns"].items(0, maxListLength))
        item.read(atlas.patterns.emplace_back(), 0, last);
    for (const json::Field& piece : object["pieces"].members(maxListLength))
        piece.read(atlas.pieces[piece.key()], 0, last);
    object["tint_pieces"].read(atlas.tintsPieces);
}

void readFonts(json::Object& object, const ThemeFolder& folder, Theme& theme) {
    for (const auto& [key, faces] : {std::pair{"regular", &theme.regular}, {"bold", &theme.bold}})
        folder.open(object[key], [faces](shipped::File file) {
            faces->push_back(Typeface::fromBytes(std::move(file.bytes)));
        });
    if (theme.bold.empty()) theme.bold = theme.regular;
}

Theme readTheme(const json::Value& document, const ThemeFolder& folder) {
    Theme theme;
    json::Diagnostics diagnostics;
    json::readDocument(document, diagnostics, [&](json::Object& root) {
        root["name"].read(theme.name);
        root["description"].read(theme.description);
        root["colors"].required().object(
            [&](json::Object& colors) { readColorRoles(colors, theme.colors); });
        theme.backdrop = readThemeColors(root["backdrop"]);
        theme.colorBlindPieces = readThemeColors(root["color_blind_pieces"]);
        if (const json::Field color = root["piece_color"]; color && !color.value().isFalse())
            readThemeColor(color, theme.pieceColor.emplace());
        root["patterns"].read(theme.patterns);
        root["corner_radius"].read(theme.cornerRadius, 0, 24);
        root["atlas"].required().object(
            [&](json::Object& atlas) { readAtlas(atlas, folder, theme.atlas); });
        root["font"].object([&](json::Object& font) { readFonts(font, folder, theme); });
        folder.open(root["music"].required(), [&](shipped::File file) {
            theme.music = {std::move(file.name), std::move(file.bytes)};
        });
    });
    diagnostics.throwIfErrors();
    return theme;
}

json::Value themeDocument(const ThemeFolder& folder, const std::string& name) {
    json::Diagnostics diagnostics;
    try {
        if (const auto file = isPlainFileName(name) ? folder.find("theme.json") : std::nullopt)
            return json::parse(file->bytes, file->name);
        diagnostics.fileError(name, "there is no folder of that name with a theme.json in it");
    } catch (const os::FileError& error) {
        diagnostics.fileError(name, error.what());
    }
    throw json::Error(diagnostics);
}

} // namespace

ThemeCatalog::ThemeCatalog(std::optional<std::filesystem::path> playerFolder)
    : playerFolder_(std::move(playerFolder)) {}

std::vector<std::string> ThemeCatalog::names() const {
    std::vector<std::string> names = shippedThemeNames();
    std::set<std::string> own;
    std::error_code missing;
    for (const auto& entry :
         std::filesystem::directory_iterator(playerFolder_.value_or(""), missing))
        if (std::filesystem::exists(entry.path() / "theme.json", missing))
            own.insert(pathText(entry.path().filename()));
    for (const std::string& name : own)
        if (std::ranges::count(names, name) == 0) names.push_back(name);
    return names;
}

Theme ThemeCatalog::load(const std::string& name) const {
    const std::string defaultName = shippedThemeNames().front();
    const std::string chosen = name.empty() ? defaultName : name;
    const std::string defaultFolder = "assets/themes/" + defaultName + "/";
    ThemeFolder folder{std::nullopt, {"assets/themes/" + chosen + "/"}};
    if (playerFolder_ && !name.empty()) folder.own = *playerFolder_ / textPath(chosen);

    json::Value document = themeDocument({std::nullopt, {defaultFolder}}, defaultName);
    const json::Value own = themeDocument(folder, chosen);
    document.set("name", chosen);
    document.erase("description");
    // Tile numbers belong to one picture, so a new picture inherits none.
    if (own["atlas"].find("file") != nullptr) document.erase("atlas");
    json::mergePatch(document, own);

    folder.shippedFolders.insert(folder.shippedFolders.end(), {defaultFolder, "assets/music/"});
    Theme theme = readTheme(document, folder);
    theme.regular.push_back(systemTypeface(false));
    theme.bold.push_back(systemTypeface(true));
    return theme;
}

std::shared_ptr<Typeface> systemTypeface(bool bold) {
    std::string problem = "none is installed";
    for (const auto& path :
         os::fontCandidates(bold ? os::FontWeight::Bold : os::FontWeight::Regular)) {
        try {
            return Typeface::fromFile(path);
        } catch (const std::runtime_error& error) {
            problem = pathText(path) + " " + error.what();
        }
    }
    throw std::runtime_error("no font can be used (" + problem + "): install Inter or DejaVu Sans");
}

} // namespace kickwell::app
