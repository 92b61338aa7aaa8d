#include "app/render/canvas.hpp"

#include "app/render/blocks.hpp"
#include "app/ui/game_view.hpp"
#include "kickwell/load.hpp"

#include <doctest/doctest.h>

#include <numbers>

namespace kickwell::app {
namespace {

using namespace std::chrono_literals;

struct Easel {
    explicit Easel(Vec size = {1280, 720}) { canvas.begin(frame, size, now); }

    Canvas canvas{ThemeCatalog{std::nullopt}.load("")};
    Frame frame;
    Time now = Time{} + 1h;
};

TEST_CASE("tabular figures keep a changing number still") {
    Easel easel;
    CHECK(easel.canvas.textWidth("111", {.tabular = true}) ==
          doctest::Approx(easel.canvas.textWidth("808", {.tabular = true})));
}

TEST_CASE("text keeps within its width, whatever its bytes") {
    Easel easel;
    const std::string text = "A name far too long, with é, \xFF and a cut \xE2\x82";
    CHECK(easel.canvas.text(text, {}, {.maxWidth = 90}) <= 90);
    CHECK(easel.canvas.paragraphHeight(text, 90, {}) > easel.canvas.paragraphHeight(text, 900, {}));
    CHECK(easel.canvas.paragraph(text, {0, 0, 1, 100}, {}) <= 100);
}

TEST_CASE("a piece keeps its colour, unless that would hide it in the well") {
    const Easel easel;
    const auto shown = [&easel](const std::string& color) {
        const auto rules =
            parseRuleset(R"({"pieces": {"A": {"shape": ["X"], "color": ")" + color + R"("}}})");
        return colorOf(easel.canvas, *rules, {.piece = 0});
    };
    CHECK(shown("#0000c0") == Color{0, 0, 192});
    CHECK(shown("black").g > easel.canvas.colors().well.g + 50);
}

TEST_CASE("any board within the limits is drawn inside any window") {
    for (const std::string board :
         {R"({"width": 40, "height": 100})", R"({"width": 4, "height": 96})",
          R"({"width": 40, "height": 4})", "{}"}) {
        const auto rules = parseRuleset(R"({"extends": "guideline", "board": )" + board + "}");
        for (const Vec size : {Vec{800, 600}, Vec{3840, 2160}, Vec{800, 1400}}) {
            for (const int players : {1, 2}) {
                Easel easel{size};
                const Game game{
                    {.rules = rules, .mode = {.garbage = ModeGarbage{}, .players = players}}};
                GameView{}.draw(easel.canvas, easel.canvas.bounds().inset(12), game, {});
                easel.canvas.end();
                INFO(board, " in ", size.x, " for ", players);
                const Rect window{0, 0, size.x, size.y};
                CHECK(easel.frame.vertices.size() > 500);
                CHECK(std::ranges::all_of(easel.frame.vertices, [&](const Vertex& vertex) {
                    return window.contains(vertex.position);
                }));
            }
        }
    }
}

TEST_CASE("effects ask for frames until they end, and reduced motion leaves the sparks out") {
    const auto rules = parseRuleset(R"({"extends": "guideline", "board": {"width": 4}})");
    const auto drawnAfter = [&](std::chrono::milliseconds wait, bool reducedMotion) {
        Easel easel;
        Engine engine = startFrom(rules, {.queue = {*rules->findPiece("I")}});
        PlayerView view;
        const std::array drop{Input{Action::HardDrop, true}};
        view.notice(engine.tick(drop), engine, easel.now - wait);
        REQUIRE(engine.lines() == 1);
        easel.canvas.setLook({.reducedMotion = reducedMotion});
        view.draw(easel.canvas, easel.canvas.bounds(), engine);
        easel.canvas.end();
        return std::pair{easel.frame.vertices.size(), easel.canvas.wantsFrame()};
    };
    CHECK(drawnAfter(50ms, false).second);
    CHECK_FALSE(drawnAfter(5s, false).second);
    CHECK(drawnAfter(50ms, true).first < drawnAfter(50ms, false).first);
}

Image squareOf(int side) {
    return {side, side, std::vector<std::uint8_t>(std::size_t{4} * side * side, 1)};
}

void fillUntilItGrows(TextureAtlas& atlas) {
    for (const int height = atlas.snapshot()->height; atlas.snapshot()->height == height;)
        atlas.add(squareOf(50));
}

TEST_CASE("a texture that has been handed over never changes") {
    TextureAtlas atlas;
    atlas.add(squareOf(1));
    const std::shared_ptr<const AtlasSnapshot> before = atlas.snapshot();
    const int height = before->height;
    fillUntilItGrows(atlas);
    CHECK(before->height == height);
    CHECK(before->patches.size() == 1);
    CHECK(atlas.snapshot()->patches.front() == before->patches.front());
}

TEST_CASE("only new pictures need uploading, until the atlas grows or is cleared") {
    TextureAtlas atlas;
    atlas.add(squareOf(8));
    const AtlasSnapshot one = *atlas.snapshot();
    atlas.add(squareOf(8));
    CHECK(atlas.snapshot()->extends(one));
    CHECK_FALSE(one.extends(*atlas.snapshot()));

    fillUntilItGrows(atlas);
    CHECK_FALSE(atlas.snapshot()->extends(one));

    atlas.clear();
    atlas.add(squareOf(8));
    CHECK_FALSE(atlas.snapshot()->extends(one));
}

TEST_CASE("pictures of many sizes fill over a third of the atlas, and never touch") {
    TextureAtlas atlas;
    std::vector<Rect> places;
    float area = 0;
    for (int index = 0; index < 400; ++index) {
        places.push_back(atlas.add(squareOf(index % 5 == 0 ? 50 : 12 + index % 9)).texels);
        area += places.back().width * places.back().height;
        CHECK(places.back().right() < static_cast<float>(atlas.snapshot()->width));
        CHECK(places.back().bottom() < static_cast<float>(atlas.snapshot()->height));
    }
    CHECK(area * 3 > static_cast<float>(atlas.snapshot()->width * atlas.snapshot()->height));
    for (const Rect& one : places)
        CHECK(std::ranges::count_if(places, [&one](const Rect& other) {
                  return one.x < other.right() + 2 && other.x < one.right() + 2 &&
                         one.y < other.bottom() + 2 && other.y < one.bottom() + 2;
              }) == 1);
}

TEST_CASE("large pictures stay off the atlas, and too many of them crowd it") {
    TextureAtlas atlas;
    const Sprite large = atlas.add(squareOf(2000));
    REQUIRE(large.ownTexture);
    CHECK(large.texels.width == 2000);
    CHECK(atlas.snapshot()->patches.empty());
    CHECK_FALSE(atlas.isCrowded());

    int kept = 1;
    while (kept < 10 && atlas.add(squareOf(2000)).ownTexture) ++kept;
    CHECK(kept < 10);
    CHECK(atlas.isCrowded());
    atlas.clear();
    CHECK_FALSE(atlas.isCrowded());
}

TEST_CASE("a large sprite keeps its place among small ones") {
    Easel easel;
    for (const float side : {9.F, 9.F, 200.F, 200.F, 9.F})
        easel.canvas.tile(0, {0, 0, side, side}, white);
    easel.canvas.end();
    const std::vector<Batch>& batches = easel.frame.batches;
    REQUIRE(batches.size() == 3);
    REQUIRE(batches[1].ownTexture);
    CHECK(batches == std::vector<Batch>{{Batch::Kind::Textured, 0, 12},
                                        {Batch::Kind::Textured, 12, 12, batches[1].ownTexture},
                                        {Batch::Kind::Textured, 24, 6}});
}

TEST_CASE("a glaze keeps its own colour over a tinted sprite") {
    const Image base{3, 1, {255, 255, 255, 255, 255, 255, 255, 255, 9, 9, 9, 0}};
    const Image glaze{3, 1, {9, 9, 9, 0, 255, 255, 255, 51, 0, 255, 0, 51}};
    CHECK(glazed(base, {255, 0, 0}, glaze).rgba ==
          std::vector<std::uint8_t>{255, 0, 0, 255, 255, 51, 51, 255, 0, 255, 0, 51});
}

TEST_CASE("solid shapes go without blending where they come first, or are large") {
    Easel easel;
    easel.canvas.fill({0, 0, 9, 9}, white);
    easel.canvas.gradient({0, 0, 9, 9}, white, faded(white, 0));
    easel.canvas.tile(0, {0, 0, 9, 9}, white);
    easel.canvas.fill({0, 0, 9, 9}, white);
    easel.canvas.fill({0, 0, 9, 9}, faded(white, 0.5F));
    easel.canvas.fill({0, 0, 200, 200}, white);
    easel.canvas.end();
    CHECK(easel.frame.batches == std::vector<Batch>{{Batch::Kind::Solid, 0, 6},
                                                    {Batch::Kind::Blended, 6, 18},
                                                    {Batch::Kind::Solid, 24, 6},
                                                    {Batch::Kind::Textured, 30, 6}});
}

TEST_CASE("light keeps its place among paint, in the same draw call") {
    Easel easel;
    easel.canvas.fill({0, 0, 9, 9}, white);
    {
        const Canvas::Scope scope{easel.canvas};
        easel.canvas.setBlend(Blend::Add);
        easel.canvas.fill({0, 0, 9, 9}, white);
    }
    easel.canvas.fill({0, 0, 9, 9}, white);
    easel.canvas.end();
    CHECK(easel.frame.batches ==
          std::vector<Batch>{{Batch::Kind::Solid, 0, 6}, {Batch::Kind::Blended, 6, 12}});
    CHECK(easel.frame.vertices[6].blend == Blend::Add);
    CHECK(easel.frame.vertices[12].blend == Blend::Normal);
}

TEST_CASE("transforms nest, and only turned or stretched sprites are smoothed") {
    Easel easel;
    easel.canvas.transform({.offset = {100, 0}});
    easel.canvas.tile(0, {20, 10, 9, 9}, white);
    easel.canvas.nextLayer();
    easel.canvas.transform({.angle = std::numbers::pi_v<float> / 2, .scale = 2, .pivot = {10, 10}});
    easel.canvas.tile(0, {20, 10, 9, 9}, white);
    easel.canvas.end();
    CHECK(easel.frame.batches ==
          std::vector<Batch>{{Batch::Kind::Textured, 0, 6}, {Batch::Kind::Smoothed, 6, 6}});
    CHECK(easel.frame.vertices[0].position == Vec{120, 10});
    CHECK(easel.frame.vertices[6].position.x == doctest::Approx(110));
    CHECK(easel.frame.vertices[6].position.y == doctest::Approx(30));
}

TEST_CASE("frames are equal when their pictures are") {
    Easel easel;
    const auto frameOf = [&](std::string_view text) {
        easel.canvas.begin(easel.frame, {1280, 720}, easel.now += 1s);
        easel.canvas.text(text, {}, {});
        easel.canvas.end();
        return easel.frame;
    };
    const Frame first = frameOf("12");
    CHECK(frameOf("12") == first);
    CHECK(frameOf("21") != first);
}

TEST_CASE("scaling a sprite does not darken its edge") {
    const Image half{2, 2, {255, 0, 0, 255, 0, 0, 0, 0, 255, 0, 0, 255, 0, 0, 0, 0}};
    CHECK(resampled(half, {0, 0, 2, 2}, 1).rgba == std::vector<std::uint8_t>{255, 0, 0, 128});
}

} // namespace
} // namespace kickwell::app
