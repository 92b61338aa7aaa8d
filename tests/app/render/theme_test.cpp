#include "app/render/theme.hpp"

#include "app/render/backdrop.hpp"
#include "app/render/effect_style.hpp"
#include "base/path_text.hpp"
#include "files/shipped.hpp"
#include "support/temporary_folder.hpp"
#include "json/diagnostics.hpp"
#include "json/parse.hpp"

#include <doctest/doctest.h>

#include <algorithm>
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

TEST_CASE("the shipped themes differ in their sprites and their music, and some are monochrome") {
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
    CHECK(atlases.size() == catalog.names().size());
    CHECK(tracks.size() >= 3);
    CHECK(monochrome == 2);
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

TEST_CASE("joined tiles are inherited only with the picture that holds them") {
    const test::TemporaryFolder folder;
    folder.write("tinted/theme.json", "{}");
    folder.write("recut/theme.json", R"({"atlas": {"tile_size": 48}})");
    folder.write("redrawn/theme.json", "{}");
    folder.write("redrawn/blocks.png", shipped::read("assets/themes/steel/blocks.png").bytes);
    const ThemeCatalog catalog{folder.path()};
    CHECK_FALSE(catalog.load("tinted").atlas.joined.empty());
    CHECK(catalog.load("recut").atlas.joined.empty());
    CHECK(catalog.load("redrawn").atlas.joined.empty());
}

TEST_CASE("a theme that says nothing of effects has them in its own colours and manner") {
    const test::TemporaryFolder folder;
    folder.write("mine/theme.json", R"({"colors": {"background": "white", "accent": "#010203"}})");
    const Theme theme = ThemeCatalog{folder.path()}.load("mine");
    CHECK(theme.effects->manner == Manner::Ink);
    CHECK(theme.effects->perfectClear == Color{1, 2, 3});
}

TEST_CASE("a theme and its files are found in any letter case") {
    const test::TemporaryFolder folder;
    folder.write(textPath("Zoë/Été.png"), shipped::read("assets/icon.png").bytes);
    folder.write(textPath("Zoë/theme.json"), R"({"music": "Korobeiniki-Chip.json",
        "atlas": {"file": "ÉTÉ.PNG", "tile_size": 128}})");
    folder.write("MONO/theme.json", "{}");
    const ThemeCatalog catalog{folder.path()};
    CHECK(catalog.names() == std::vector<std::string>{"midnight", "paper", "MONO", "neon",
                                                      "daylight", "plain", "steel", "cartridge",
                                                      "dot-matrix", "Zoë"});
    CHECK(catalog.listedName("ZOË") == "Zoë");
    CHECK(catalog.load("ZOË").atlas.tileCount() == 4);
    CHECK(catalog.load("ZOË").music.fileName.ends_with("korobeiniki-chip.json"));
    CHECK(catalog.load("PAPER").atlas.image->rgba == catalog.load("paper").atlas.image->rgba);
}

TEST_CASE("null in a theme leaves the default's value, or takes a spare sprite away") {
    const test::TemporaryFolder folder;
    folder.write("mine/theme.json", R"({"name": null, "colors": {"text": null}, "backdrop": null,
        "corner_radius": null, "music": null, "color_blind_pieces": null, "font": {"bold": null},
        "atlas": {"file": null, "tile_size": null, "shine": null}})");
    const Theme usual = ThemeCatalog{folder.path()}.load("");
    const Theme theme = ThemeCatalog{folder.path()}.load("mine");
    CHECK(theme.name == "mine");
    CHECK(theme.colors.text == usual.colors.text);
    CHECK(theme.backdrop == usual.backdrop);
    CHECK(theme.cornerRadius == usual.cornerRadius);
    CHECK(theme.music.bytes == usual.music.bytes);
    CHECK(theme.atlas.ghost == usual.atlas.ghost);
    CHECK_FALSE(theme.atlas.shine);
}

TEST_CASE("a transparent colour shows none of its hue") {
    const test::TemporaryFolder folder;
    folder.write("mine/theme.json",
                 R"({"colors": {"background": "#ff000080"}, "backdrop": ["#00ff0000"]})");
    Canvas canvas{ThemeCatalog{folder.path()}.load("mine")};
    Frame frame;
    canvas.begin(frame, {1280, 720}, {});
    Backdrop{}.draw(canvas, {});
    canvas.end();
    CHECK(frame.background == Color{128, 0, 0});
    REQUIRE_FALSE(frame.backdrop->vertices.empty());
    for (const Vertex& vertex : frame.backdrop->vertices) REQUIRE(vertex.color == frame.background);
    CHECK(mixed(Color{200, 0, 0}, {0, 255, 0, 0}, 0.5F) == Color{200, 0, 0, 127});
}

TEST_CASE("the schema of themes has the keys that the loader knows") {
    const shipped::File file = shipped::read("data/schema/theme.schema.json");
    const json::Value schema = json::parse(file.bytes, file.name);
    for (const json::Member& section : schema["properties"].members()) {
        const std::vector<json::Member>& keys = section.value["properties"].members();
        if (keys.empty()) continue;
        const std::string error = themeError("{\"" + section.key + R"(": {"qqqqqqqqqqqq": 1}})");
        INFO(error);
        CHECK(std::ranges::count(error.substr(0, error.find('\n')), '"') ==
              2 * (std::ssize(keys) + 1));
        for (const json::Member& key : keys)
            CHECK(error.find('"' + key.key + '"') != std::string::npos);
    }
}

TEST_CASE("a broken theme says where and why") {
    const auto says = [](const std::string& text, const std::string& expected) {
        const std::string error = themeError(text);
        INFO(error);
        CHECK(error.find("theme.json:1:") != std::string::npos);
        CHECK(error.find(expected) != std::string::npos);
    };
    says(R"({"colors": {"acent": "red"}})", R"(did you mean "accent")");
    says(R"({"atlas": {"block": 24}})", "/atlas/block");
    says(R"({"atlas": {"file": "junk.bin", "tile_size": 8}})", "PNG");
    says(R"({"atlas": {"file": "../secret.png", "tile_size": 8}})", "theme's own folder");
    says(R"({"atlas": {"joined": [{"tile": 0, "first": 21}]}})", "/atlas/joined/0/first");
    says(R"({"effects": {"manner": "lite"}})", "light");
    says(R"({"tiles": {"palettes": [[]]}})", "/tiles/palettes/0");
    says(R"({"font": {"regular": "junk.bin"}})", "not a TrueType");
    says(R"({"music": "absent.ogg"})", "is not in the theme's folder");
    CHECK_THROWS_AS(std::ignore = ThemeCatalog{std::nullopt}.load("absent"), json::Error);
}

} // namespace
} // namespace kickwell::app
