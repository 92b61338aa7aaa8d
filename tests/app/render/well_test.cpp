#include "app/ui/well_view.hpp"

#include "app/render/frame_meter.hpp"
#include "app/ui/game_view.hpp"
#include "engine/editor.hpp"
#include "kickwell/load.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>

namespace kickwell::app {
namespace {

using namespace std::chrono_literals;

constexpr Block greyBlock{};

/// A well in a window, and a game that is played by hand in it.
struct WellRig {
    explicit WellRig(const std::string& theme = "", const Look& look = {},
                     std::string_view ruleset = R"({"extends": "guideline"})")
        : canvas(ThemeCatalog{std::nullopt}.load(theme)), rules(parseRuleset(ruleset)),
          engine(startFrom(rules, {})) {
        canvas.setLook(look);
        draw();
    }

    const Frame& draw(std::chrono::milliseconds later = 0ms) {
        now += later;
        canvas.begin(frame, {960, 720}, now);
        layout = BoardLayout::fit(canvas, *rules, canvas.bounds().inset(20));
        view.draw(canvas, layout, canvas.bounds(), engine, sight);
        canvas.end();
        return frame;
    }

    void act(const std::function<void(Editor&)>& change) {
        Editor editor{engine};
        editor.forgetEvents();
        change(editor);
        view.notice(eventsOf(engine), engine, now);
    }

    /// An upright I at the left wall clears `lines`, under `more` rows that stay.
    void clear(int lines, int more) {
        Board board{rules->board};
        for (int y = 0; y < lines + more; ++y)
            for (int x = y < lines ? 1 : 2; x < rules->board.width; ++x)
                board.set({x, y}, greyBlock);
        act([&](Editor& editor) {
            editor.setBoard(board);
            editor.setPiece(uprightI());
        });
        const int before = engine.lines();
        act([](Editor& editor) { editor.perform(Action::HardDrop); });
        REQUIRE(engine.lines() == before + lines);
    }

    [[nodiscard]] Piece uprightI() const {
        const Piece piece{*rules->findPiece("I"), 1, {}};
        return {piece.id, piece.state, Point{0, 12} - rules->shapeOf(piece).low};
    }

    Canvas canvas;
    std::shared_ptr<const Ruleset> rules;
    Engine engine;
    WellView view;
    ModeSight sight;
    Frame frame;
    BoardLayout layout;
    Time now = Time{} + 1h;
};

/// In a second and more of ten clears a second. Of quads, every third empties the well.
int flashesInFrenzy(const std::string& theme, const Look& look, int height = 20, int lines = 4) {
    WellRig rig{theme, look,
                fmt::format(R"({{"extends": "guideline", "board": {{"height": {}}}}})", height)};
    FlashMeter meter;
    for (int frame = 0; frame < 42; ++frame) {
        if (frame % 3 == 1) rig.clear(lines, frame % 9 == 1 ? 0 : 1);
        meter.add(rig.draw(33ms));
    }
    return meter.mostFlashes(30);
}

TEST_CASE("the flash meter counts a well that blinks") {
    WellRig rig;
    FlashMeter meter;
    for (int frame = 0; frame < 31; ++frame) {
        rig.canvas.begin(rig.frame, {960, 720}, rig.now);
        if (frame % 6 == 1) rig.canvas.fill(rig.layout.well, faded(white, 0.4F));
        rig.canvas.end();
        meter.add(rig.frame);
    }
    CHECK(meter.mostFlashes(30) == 5);
}

TEST_CASE("however fast the play, the well flashes at most three times a second, or not at all") {
    for (const std::string& theme : ThemeCatalog{std::nullopt}.names()) {
        INFO(theme);
        CHECK(flashesInFrenzy(theme, {}) <= 3);
        CHECK(flashesInFrenzy(theme, {.noFlashes = true}) == 0);
    }
    CHECK(flashesInFrenzy("midnight", {}, 20, 3) <= 3);
    CHECK(flashesInFrenzy("paper", {.noFlashes = true}, 20, 3) == 0);
    // A low well has the largest cells.
    CHECK(flashesInFrenzy("midnight", {}, 11) <= 3);
    CHECK(flashesInFrenzy("mono", {}, 11) <= 3);
}

TEST_CASE("where pieces count as levels, the picture changes with the mode's sections") {
    const auto rules = parseRuleset(R"({"extends": "arcade", "levels": {"first": 120}})");
    const Engine engine = startFrom(rules, {});
    CHECK(stageOf(engine, 100) == 1);
    CHECK(stageOf(engine, 50) == 2);
}

TEST_CASE("the centre of rotation is marked only on request") {
    WellRig rig;
    rig.act([&rig](Editor& editor) { editor.setPiece(rig.uprightI()); });
    const Vec pivot =
        rig.layout.pointOf(pivotOf(*rig.rules, rig.uprightI())) * (1 / rig.canvas.pixel());
    const auto light = [&] {
        const Samples samples{rig.draw(), 2};
        return samples.shades.at(static_cast<std::size_t>(pivot.y / 2) * samples.columns +
                                 static_cast<std::size_t>(pivot.x / 2))[0];
    };
    CHECK(light() < 0.5F);
    rig.view.showPivot(true);
    CHECK(light() > 0.8F);
}

/// The shapes that are drawn after the first sprites.
Samples overBlocks(const Frame& frame, int apart) {
    const auto blocks = std::ranges::find_if(
        frame.batches, [](const Batch& batch) { return batch.kind > Batch::Kind::Blended; });
    return {frame, apart, static_cast<std::size_t>(blocks - frame.batches.begin())};
}

TEST_CASE("no effect covers more than 35% of a block or of the ghost") {
    for (const std::string theme : {"midnight", "paper", "mono"}) {
        WellRig rig{theme};
        float most = 0;
        for (int frame = 0; frame < 24; ++frame) {
            // The third quad brings a new level.
            if (frame % 4 == 0 && frame < 12) rig.clear(4, 6);
            if (frame == 12) rig.act([](Editor& editor) { editor.perform(Action::HardDrop); });
            const Samples over = overBlocks(rig.draw(25ms), 5);
            for (int y = 0; y < 10; ++y)
                for (int x = 0; x < 10; ++x)
                    most = std::max(most, over.coverOf(rig.layout.rectOf({x, y})));
        }
        INFO(theme);
        CHECK(most > 0.1F);
        CHECK(most <= opacityOverBlocks + 0.005F);
    }
}

TEST_CASE("a kick covers at most 35% of any point of a block, even with a lock soon after") {
    for (const std::string theme : {"midnight", "paper", "mono"}) {
        WellRig rig{theme};
        Board board{rig.rules->board};
        for (int y = 0; y < 12; ++y) board.set({6, y}, greyBlock);
        Piece piece = rig.uprightI();
        piece.at = piece.at + Point{5, -6};
        rig.act([&](Editor& editor) {
            editor.setBoard(board);
            editor.setPiece(piece);
        });
        rig.act([](Editor& editor) { editor.perform(Action::TurnClockwise); });
        REQUIRE(eventsOf(rig.engine).front().amount > 1);
        float most = 0;
        for (int frame = 0; frame < 8; ++frame) {
            if (frame == 5) rig.act([](Editor& editor) { editor.lock(); });
            for (const Shade& shade : overBlocks(rig.draw(30ms), 3).shades)
                most = std::max(most, shade[3]);
        }
        INFO(theme);
        CHECK(most > 0.3F);
        CHECK(most <= opacityOverBlocks + 0.005F);
    }
}

TEST_CASE("a slide leaves a trail, and taps do not") {
    const auto trailAfter = [](std::chrono::milliseconds gap, const Look& look,
                               const std::string& theme = "") {
        WellRig rig{theme, look};
        rig.act([&](Editor& editor) { editor.setPiece(rig.uprightI()); });
        for (int shift = 0; shift < 4; ++shift) {
            rig.draw(gap);
            rig.act([](Editor& editor) { editor.perform(Action::Right); });
        }
        const std::size_t soon = rig.draw(50ms).vertices.size();
        return soon - rig.draw(200ms).vertices.size();
    };
    for (const std::string theme : {"midnight", "paper", "mono"})
        CHECK(trailAfter(30ms, {}, theme) > 0);
    CHECK(trailAfter(120ms, {}) == 0);
    CHECK(trailAfter(30ms, {.noFlashes = true}) < trailAfter(30ms, {}));
    CHECK(trailAfter(30ms, {.reducedMotion = true}) == 0);
    CHECK(trailAfter(30ms, {.effects = 0}) == 0);
}

TEST_CASE("a double throws lumps above the stack, where a single leaves next to nothing") {
    const auto litAbove = [](int lines, const Look& look = {}) {
        WellRig rig{"", look};
        rig.clear(lines, 1);
        const Samples samples{rig.draw(320ms), 4};
        const Rect corner = rig.layout.rectOf({0, 9});
        return samples.countIn({corner.x, corner.y, rig.layout.well.width, 8 * rig.layout.cell},
                               [](const Shade& shade) { return shade[1] > 0.3F; });
    };
    CHECK(litAbove(2) > 4 * litAbove(1));
    CHECK(litAbove(3) > litAbove(2));
    CHECK(litAbove(3, {.reducedMotion = true}) == 0);
}

/// How much light, or ink, the effects of a clear bring over their whole life.
float loudnessOf(int lines, int more, const Look& look = {}) {
    WellRig rig{"", look};
    rig.clear(lines, more);
    std::vector<Samples> frames;
    for (const auto wait : {40ms, 100ms, 200ms, 400ms, 5000ms})
        frames.emplace_back(rig.draw(wait), 12);
    float sum = 0;
    for (const Samples& frame : frames)
        for (std::size_t at = 0; at < frame.shades.size(); ++at)
            sum += std::max(0.F, frame.shades[at][1] - frames.back().shades[at][1]);
    return sum;
}

TEST_CASE("each step of the ladder of clears is louder, and the strength turns them all down") {
    const float single = loudnessOf(1, 1);
    const float triple = loudnessOf(3, 1);
    const float quad = loudnessOf(4, 1);
    const float perfect = loudnessOf(4, 0);
    CHECK(single > 0);
    CHECK(triple > 2 * single);
    CHECK(quad > 1.5F * triple);
    CHECK(perfect > 2 * quad);
    CHECK(loudnessOf(4, 0, {.effects = 0.25F}) < perfect * 0.6F);
    CHECK(loudnessOf(4, 0, {.effects = 0}) < single);
}

TEST_CASE("embers climb the walls as a combo grows, if it pays and they may move") {
    const auto embersAfter = [](int clears, const Look& look, std::string_view rules) {
        WellRig rig{"", look, rules};
        for (int clear = 0; clear < clears; ++clear) {
            rig.draw(2s);
            rig.clear(1, 1);
        }
        // By then a single's other effects are over.
        const std::size_t climbing = rig.draw(600ms).vertices.size();
        return climbing - rig.draw(2s).vertices.size();
    };
    constexpr std::string_view paying = R"({"extends": "guideline"})";
    CHECK(embersAfter(2, {}, paying) == 0);
    CHECK(embersAfter(3, {}, paying) > 0);
    CHECK(embersAfter(7, {}, paying) > 2 * embersAfter(3, {}, paying));
    CHECK(embersAfter(7, {.reducedMotion = true}, paying) == 0);
    CHECK(embersAfter(7, {.noFlashes = true}, paying) == 0);
    CHECK(embersAfter(7, {}, R"({"extends": "guideline", "scoring": {"combo": 0},
                                 "attack": {"combo": false}})") == 0);
}

TEST_CASE("a new level has its band even when its clear came too soon to flash") {
    WellRig rig;
    for (int quad = 0; quad < 3; ++quad) {
        rig.draw(200ms);
        rig.clear(4, 1);
    }
    REQUIRE(rig.engine.level() == 2);
    const auto litPoints = [&rig](std::chrono::milliseconds later) {
        const Samples samples{rig.draw(later), 4};
        int count = 0;
        // Down a column in the upper half, where nothing else is.
        const auto x = static_cast<int>(rig.layout.rectOf({1, 0}).center().x / 4);
        for (int y = 30; y < samples.rows / 2; ++y)
            count += samples.shades[y * samples.columns + x][1] > 0.13F ? 1 : 0;
        return count;
    };
    CHECK(litPoints(450ms) > 10);
    CHECK(litPoints(2s) == 0);
}

TEST_CASE("a very large well has a coarse grid, and lines from the piece to its ghost") {
    const auto shapesWith = [](const Look& look) {
        const WellRig rig{"", look,
                          R"({"extends": "guideline", "board": {"width": 40, "height": 100}})"};
        return rig.frame.vertices.size() / 6;
    };
    CHECK(shapesWith({}) - shapesWith({.grid = false}) == 7 + 19);
    // Each of the ghost's cells is a tile on a shield.
    CHECK(shapesWith({}) - shapesWith({.ghost = false}) == 4 * 2 + 2);
}

TEST_CASE("a well settles in a fifth of a second, and stands still with reduced motion") {
    const auto wellTopAfter = [](std::chrono::milliseconds wait, const Look& look) {
        WellRig rig{"", look};
        const float before = rig.frame.vertices.front().position.y;
        rig.act([](Editor& editor) { editor.perform(Action::HardDrop); });
        return rig.draw(wait).vertices.front().position.y - before;
    };
    CHECK(wellTopAfter(32ms, {}) == 4);
    CHECK(wellTopAfter(200ms, {}) == 0);
    CHECK(wellTopAfter(32ms, {.effects = 0.5F}) == 2);
    CHECK(wellTopAfter(32ms, {.reducedMotion = true}) == 0);
}

TEST_CASE("effects are bounded, and end") {
    for (const std::string board :
         {"{}", R"({"width": 40, "height": 100})", R"({"width": 40, "height": 20})"}) {
        WellRig rig{"", {}, R"({"extends": "guideline", "board": )" + board + "}"};
        std::size_t most = 0;
        for (int clear = 0; clear < 60; ++clear) {
            rig.clear(4, 0);
            most = std::max(most, rig.draw(clear % 2 == 0 ? 20ms : 400ms).vertices.size());
        }
        INFO(board);
        CHECK(most < 30'000);
        CHECK(rig.canvas.wantsFrame());
        rig.draw(3s);
        CHECK_FALSE(rig.canvas.wantsFrame());
    }
}

TEST_CASE("a kick leaves a trace, and a rotation in the open does not") {
    const auto asksForFrames = [](int shifts) {
        WellRig rig;
        rig.act([&](Editor& editor) { editor.setPiece(rig.uprightI()); });
        for (; shifts > 0; --shifts) rig.act([](Editor& editor) { editor.perform(Action::Right); });
        rig.draw(1s);
        rig.act([](Editor& editor) { editor.perform(Action::TurnClockwise); });
        rig.draw(100ms);
        return rig.canvas.wantsFrame();
    };
    CHECK(asksForFrames(0));
    CHECK_FALSE(asksForFrames(4));
}

TEST_CASE("the ghost and the grid can be turned off") {
    const std::size_t usual = WellRig{}.frame.vertices.size();
    CHECK(WellRig{"", {.ghost = false}}.frame.vertices.size() == usual - std::size_t{4} * 12);
    CHECK(WellRig{"", {.grid = false}}.frame.vertices.size() == usual - std::size_t{9 + 19} * 6);
}

TEST_CASE("a stack that ends in play breaks up, and one that is opened afterwards lies still") {
    for (const Ending ending : {Ending::Won, Ending::Lost}) {
        WellRig rig;
        rig.clear(1, 8);
        rig.draw(5s);
        rig.sight.ending = ending;
        rig.draw();
        const std::size_t breaking = rig.draw(750ms).vertices.size();
        CHECK(breaking > rig.draw(1s).vertices.size() + 400);
        CHECK_FALSE(rig.canvas.wantsFrame());
        rig.view = {};
        rig.draw();
        CHECK_FALSE(rig.canvas.wantsFrame());
    }
}

TEST_CASE("a stack whose loss is forgiven flies apart") {
    WellRig rig;
    rig.act([&rig](Editor& editor) {
        while (!rig.engine.over()) editor.lock();
        editor.revive();
    });
    const std::size_t flying = rig.draw(400ms).vertices.size();
    CHECK(flying > rig.draw(1s).vertices.size() + 200);
}

TEST_CASE("cells of one piece are joined, and two pieces of one kind are not") {
    const auto rules = parseRuleset(R"({"extends": "guideline"})");
    const Piece square{*rules->findPiece("O"), 0, {}};
    const Shape& shape = rules->shapeOf(square);
    Board board{rules->board};
    for (const int x : {0, 2}) board.stamp(shape, Point{x, 0} - shape.low, {square.id});
    CHECK(joinsOf(board, {1, 0}) == Joins{Join::Solid, Join::Upright, Join::Across, Join::None});
    CHECK(joinsOf(board, {2, 1}) == Joins{Join::None, Join::Across, Join::Upright, Join::Solid});
    CHECK(joinsOf(shape, shape.low) == joinsOf(board, {0, 0}));
}

TEST_CASE("a theme's palettes follow the level, and pieces of one colour keep sharing it") {
    WellRig rig{"cartridge", {}, R"({"extends": "classic"})"};
    const auto colorAt = [&](int stage, std::string_view piece) {
        rig.canvas.setStage(stage);
        return colorOf(rig.canvas, *rig.rules, {*rig.rules->findPiece(piece)});
    };
    for (int stage = 1; stage < 10; ++stage) CHECK(colorAt(stage, "J") != colorAt(0, "J"));
    CHECK(colorAt(10, "J") == colorAt(0, "J"));
    CHECK(colorAt(3, "J") == colorAt(3, "S"));
    CHECK(colorAt(3, "J") != colorAt(3, "L"));
}

TEST_CASE("a slow game slows its effects") {
    const auto isMovingAfterASecond = [](int percent) {
        WellRig rig;
        Game game{{.rules = rig.rules, .countdown = 0}};
        GameView view;
        view.setSpeed(percent, rig.now);
        const std::array drop{Input{Action::HardDrop, true}};
        game.tick();
        game.tick({drop});
        view.notice(game, rig.now);
        rig.canvas.begin(rig.frame, {960, 720}, rig.now + 1s);
        view.draw(rig.canvas, rig.canvas.bounds(), game, {});
        return rig.canvas.wantsFrame();
    };
    CHECK(isMovingAfterASecond(10));
    CHECK_FALSE(isMovingAfterASecond(100));
}

} // namespace
} // namespace kickwell::app
