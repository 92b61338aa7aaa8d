#pragma once

#include "app/audio/audio.hpp"
#include "app/render/geometry.hpp"
#include "app/render/typeface.hpp"
#include "files/file_catalog.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace kickwell::app {

// Each has a header of its own, which only the code that draws it includes.
struct EffectStyle;
struct HudStyle;
struct SceneryStyle;
struct TileStyle;

struct ThemeColors {
    Color background; ///< Always opaque.
    Color panel;
    Color well;
    Color grid;
    Color line;
    Color text;
    Color muted;
    Color accent;
    Color onAccent;
    Color good;
    Color danger;
    Color garbage;
};

/// A picture cut into square tiles, numbered from 0 in reading order.
struct Atlas {
    std::shared_ptr<const Image> image;
    int tileSize = 1;
    int block = 0;
    int ghost = 0;
    int garbage = 0;
    std::optional<int> shine; ///< Drawn over each block, untinted.
    std::vector<int> patterns;
    std::map<int, int> joined; ///< For a tile, the first of its four joined forms.
    std::map<std::string, int, std::less<>> pieces; ///< Sprites of their own, by piece name.
    bool tintsPieces = true;                        ///< Whether those are tinted too.

    [[nodiscard]] int columns() const { return image->width / tileSize; }
    [[nodiscard]] int tileCount() const { return columns() * (image->height / tileSize); }
};

/// How the game looks and what it plays. docs/themes.md describes the folder.
struct Theme {
    std::string name;
    std::string description;
    ThemeColors colors;
    std::vector<Color> backdrop; ///< One for each level, in turn.
    std::vector<Color> colorBlindPieces;
    std::optional<Color> pieceColor; ///< For a monochrome theme.
    bool patterns = false;           ///< Whether pieces always show their patterns.
    float cornerRadius = 0;
    Atlas atlas;
    /// Null unless the theme brings its own. The system's fonts fill in what they lack.
    std::shared_ptr<Typeface> regular;
    std::shared_ptr<Typeface> bold;
    MusicSource music;
    // Never null in a theme that was loaded.
    std::shared_ptr<const SceneryStyle> scenery;
    std::shared_ptr<const TileStyle> tiles;
    std::shared_ptr<const EffectStyle> effects;
    std::shared_ptr<const HudStyle> hud;
};

/// Finds themes: the folders in `playerFolder`, if there is one, and the shipped ones.
class ThemeCatalog {
public:
    explicit ThemeCatalog(std::optional<std::filesystem::path> playerFolder);

    /// Folder names, the default's first.
    [[nodiscard]] std::vector<std::string> names() const;
    /// The entry of `names()` that `load(name)` would load, or else `name` itself.
    [[nodiscard]] std::string listedName(const std::string& name) const;

    /// An empty name means the default, over which every other theme is laid.
    /// Throws `json::Error` if anything in the theme is wrong.
    [[nodiscard]] Theme load(const std::string& name) const;

private:
    FileCatalog catalog_;
};

} // namespace kickwell::app
