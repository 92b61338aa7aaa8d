#include "app/render/theme.hpp"

#include "files/shipped.hpp"
#include "support/temporary_folder.hpp"
#include "json/diagnostics.hpp"

#include <doctest/doctest.h>

#include <set>

namespace kickwell::app {
namespace {

std::string themeError(const std::string& text) {
    const test::TemporaryFolder folder;
    folder.write("mine/theme.json", text);
    folder.write("mine/junk.bin", "neither a picture nor a font");
    folder.write("secret.png", shipped::read("assets/icon.png").bytes);
    try {
        return "loaded as " + ThemeCatalog{folder.path()}.load("mine").name;
    } catch (const json::Error& error) {
        return error.what();
    }
}

TEST_CASE("the shipped themes differ in their sprites and their music, and one is monochrome") {
    const ThemeCatalog catalog{std::nullopt};
    std::set<std::vector<std::uint8_t>> atlases;
    std::set<std::string> tracks;
    int monochrome = 0;
    for (const std::string& name : catalog.names()) {
        const Theme theme = catalog.load(name);
        atlases.insert(theme.atlas.image->rgba);
        tracks.insert(theme.music.bytes);
        monochrome += theme.pieceColor ? 1 : 0;
    }
    CHECK(atlases.size() == 3);
    CHECK(tracks.size() == 3);
    CHECK(monochrome == 1);
}

TEST_CASE("a folder that a player drops in is laid over the default theme") {
    const test::TemporaryFolder folder;
    folder.write("mine/tiles.png", shipped::read("assets/icon.png").bytes);
    folder.write("mine/theme.json", R"({"colors": {"accent": "#010203"},
        "atlas": {"file": "tiles.png", "tile_size": 128, "pieces": {"T": 3}}})");
    const ThemeCatalog catalog{folder.path()};
    CHECK(catalog.names().back() == "mine");

    const Theme theme = catalog.load("mine");
    CHECK(theme.name == "mine");
    CHECK(theme.colors.accent.b == 3);
    CHECK(theme.colors.text.r == catalog.load("").colors.text.r);
    CHECK(theme.atlas.tileCount() == 4);
    CHECK(theme.atlas.pieces.at("T") == 3);
    CHECK(theme.atlas.patterns.empty());
}

TEST_CASE("a broken theme says where and why") {
    const auto says = [](const std::string& text, const std::string& expected) {
        const std::string error = themeError(text);
        INFO(error);
        CHECK(error.find("theme.json:1:") != std::string::npos);
        CHECK(error.find(expected) != std::string::npos);
    };
    says(R"({"colors": {"acent": "red"}})", R"(did you mean "accent")");
    says(R"({"atlas": {"block": 12}})", "/atlas/block");
    says(R"({"atlas": {"file": "junk.bin", "tile_size": 8}})", "PNG");
    says(R"({"atlas": {"file": "../secret.png", "tile_size": 8}})", "theme's own folder");
    says(R"({"font": {"regular": "junk.bin"}})", "not a TrueType");
    says(R"({"music": "absent.ogg"})", "is not in the theme's folder");
    CHECK_THROWS_AS(std::ignore = ThemeCatalog{std::nullopt}.load("absent"), json::Error);
}

} // namespace
} // namespace kickwell::app
