#include "app/render/backdrop.hpp"
#include "support/temporary_folder.hpp"

#include <doctest/doctest.h>

#include <set>

namespace kickwell::app {
namespace {

using namespace std::chrono_literals;

struct CityScene {
    Canvas canvas{ThemeCatalog{std::nullopt}.load("")};
    Backdrop backdrop;
    Time now = Time{} + 1h;

    /// The picture so long after the mood has changed, with frames enough for a step of the city.
    Frame after(std::chrono::milliseconds time, const CityMood& mood) {
        Frame frame;
        for (const Time moment : {now, now, now, now, now + time}) {
            canvas.begin(frame, {1280, 720}, moment);
            backdrop.draw(canvas, mood);
            canvas.end();
        }
        now += time;
        return frame;
    }

    /// The red of all corners, which windows raise and the sky does not change.
    int warmthAfter(std::chrono::milliseconds time, const CityMood& mood) {
        int sum = 0;
        const Frame frame = after(time, mood);
        for (const Vertex& vertex : frame.backdrop->vertices) sum += vertex.color.r;
        return sum;
    }
};

TEST_CASE_FIXTURE(CityScene, "each line lights the city, and danger browns it out") {
    int warmth = 0;
    for (const int lines : {0, 1, 2, 40}) {
        const int next = warmthAfter(1s, {.lines = lines});
        CHECK(next > warmth);
        warmth = next;
    }
    CHECK(warmthAfter(1s, {.lines = 40, .danger = 1}) < warmth * 9 / 10);
}

TEST_CASE_FIXTURE(CityScene, "a feat sends a wave, unless the player has asked for none") {
    bool isAllowed = false;
    SUBCASE("by default") { isAllowed = true; }
    SUBCASE("no flashes") { canvas.setLook({.noFlashes = true}); }
    SUBCASE("reduced motion") { canvas.setLook({.reducedMotion = true}); }
    SUBCASE("no effects") { canvas.setLook({.effects = 0}); }
    const int calm = warmthAfter(1s, {.feats = 0});
    CHECK((warmthAfter(500ms, {.feats = 1}) > calm) == isAllowed);
    CHECK(warmthAfter(1s, {.feats = 1}) == calm);
    CHECK_FALSE(canvas.wantsFrame());
}

TEST_CASE_FIXTURE(CityScene, "a feat too soon after another sends no second wave") {
    after(1s, {.feats = 0});
    after(300ms, {.feats = 1});
    after(850ms, {.feats = 2});
    CHECK_FALSE(canvas.wantsFrame());
}

TEST_CASE_FIXTURE(CityScene, "the city is kept between its steps, while the rain falls on") {
    const std::vector<Sky>& skies = canvas.theme().scenery->skies;
    const CityMood wet{
        .stage = static_cast<int>(std::ranges::max_element(skies, {}, &Sky::rain) - skies.begin())};
    const Frame first = after(1s, wet);
    canvas.setAmbientTime(0.1);
    const Frame second = after(100ms, wet);
    CHECK_FALSE(first.backdrop->batches.empty());
    CHECK(second.backdrop == first.backdrop);
    CHECK(second.vertices != first.vertices);

    canvas.setAmbientTime(0.2);
    const Frame third = after(100ms, wet);
    CHECK(third.backdrop != second.backdrop);

    Frame smaller;
    canvas.begin(smaller, {1000, 720}, now);
    backdrop.draw(canvas, wet);
    CHECK(smaller.backdrop != third.backdrop);
}

TEST_CASE_FIXTURE(CityScene, "on a slow machine, three frames in four still keep the city") {
    std::set<std::shared_ptr<const Frame>> versions;
    for (int second = 0; second < 12; ++second) {
        Frame frame;
        canvas.setAmbientTime(second);
        canvas.begin(frame, {1280, 720}, now + second * 1s);
        backdrop.draw(canvas, {});
        canvas.end();
        versions.insert(frame.backdrop);
    }
    CHECK(versions.size() == 3);
}

TEST_CASE_FIXTURE(CityScene, "each level has its sky, which tints the panels") {
    const Color first = after(3s, {.stage = 0}).background;
    const Color panel = canvas.colors().panel;
    CHECK(after(3s, {.stage = 6}).background != first);
    CHECK(canvas.colors().panel != panel);
    const auto round = static_cast<int>(canvas.theme().scenery->skies.size());
    CHECK(after(3s, {.stage = round}).background == first);
}

TEST_CASE_FIXTURE(CityScene, "a theme with a background of its own inherits no night sky") {
    const test::TemporaryFolder folder;
    folder.write("day/theme.json", R"({"colors": {"background": "#ffffff"}})");
    canvas.setTheme(ThemeCatalog{folder.path()}.load("day"));
    CHECK(after(3s, {}).background.r > 230);

    folder.write("day/theme.json", R"({"scenery": {"skies": [{"rain": 101}]}})");
    CHECK_THROWS_WITH(static_cast<void>(ThemeCatalog{folder.path()}.load("day")),
                      doctest::Contains("/scenery/skies/0/rain"));
}

} // namespace
} // namespace kickwell::app
