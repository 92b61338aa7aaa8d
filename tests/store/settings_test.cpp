#include "home.hpp"
#include "json/parse.hpp"

#include <doctest/doctest.h>

namespace kickwell {
namespace {

using namespace std::chrono_literals;

TEST_CASE("a first start has the default settings, writes nothing and says nothing") {
    const test::Home home;
    Store store = home.start();
    CHECK(store.loadSettings() == Settings{});
    CHECK(store.listReplays().empty());
    CHECK(store.takeNotices().empty());
    CHECK(std::filesystem::is_empty(home.path()));
}

TEST_CASE("every setting comes back") {
    const Settings settings{.handling = {83'333us, 0us, 17ms, 50ms, 0, true, true},
                            .controls = json::Value::object({{"preset", "wasd"}}),
                            .musicVolume = 1,
                            .effectsVolume = 2,
                            .muted = true,
                            .music = "tune",
                            .menuMusic = false,
                            .fullScreen = true,
                            .vsync = false,
                            .frameCap = 240,
                            .interfaceScale = 120,
                            .windowWidth = 900,
                            .windowHeight = 700,
                            .theme = "Café",
                            .colorBlind = true,
                            .patterns = true,
                            .reducedMotion = true,
                            .noFlashes = true,
                            .effectsStrength = 35,
                            .ghost = false,
                            .grid = false,
                            .showFinesse = true,
                            .keyBar = KeyBar::Never,
                            .statistics = {{"time", false}, {"attack", true}},
                            .rules = "arcade",
                            .mode = "sprint",
                            .level = 7,
                            .endless = true,
                            .botLevel = 5,
                            .versusRounds = 9,
                            .opponent = "rival",
                            .botCount = 3,
                            .handicap = -2,
                            .outsideBot = {"my bot", "--fast"},
                            .keepReplays = 30,
                            .drillBestStreak = 4,
                            .secondHandling = {.das = 100ms, .initialHold = true},
                            .versusControls = json::Value::object({{"second", true}})};
    const test::Home home;
    home.start().saveSettings(settings);
    Store store = home.start();
    CHECK(store.loadSettings() == settings);
    CHECK(store.takeNotices().empty());

    store.saveSettings({});
    CHECK(home.start().loadSettings() == Settings{});
}

TEST_CASE("a wrong setting costs only itself, and it and unknown keys survive a save") {
    const test::Home home;
    home.write("config/settings.json", R"({"music_volume": "loud", "effects_volume": 5,
        "later": [1], "handling": {"das": "6f", "arr": 7, "later": 2}, "outside_bot": ["a", 1]})");
    Store store = home.start();
    Settings settings = store.loadSettings();
    CHECK(settings == Settings{.handling = {.das = 100ms}, .effectsVolume = 5});
    CHECK(test::isTold(store, "/music_volume"));

    settings.handling.initialHold = true;
    store.saveSettings(settings);
    const json::Value saved = json::parseFile(home / "config/settings.json");
    CHECK(saved["later"] == json::Value::array({1}));
    CHECK(saved["handling"]["later"] == 2);
    CHECK(saved["handling"]["ihs"].isTrue());
    CHECK(saved["music_volume"] == "loud");
}

TEST_CASE("unknown keys among the controls survive a new binding") {
    const test::Home home;
    home.write("config/settings.json",
               R"({"controls": {"rumble": true, "keys": {"left": ["a"], "later": ["b"]}}})");
    Store store = home.start();
    Settings settings = store.loadSettings();
    settings.controls = json::parse(R"({"keys": {"left": ["j"]}})", "controls");
    store.saveSettings(settings);
    CHECK(home.start().loadSettings().controls ==
          json::parse(R"({"rumble": true, "keys": {"left": ["j"], "later": ["b"]}})", "controls"));
}

TEST_CASE("saving a setting keeps the player's comments and layout") {
    const test::Home home;
    home.write("config/settings.json", "\xEF\xBB\xBF// Mine\r\n{\r\n"
                                       "\t\"muted\" : false, // at night\r\n"
                                       "\t\"handling\": { \"das\": \"6f\" /* fast */ },\r\n}");
    Store store = home.start();
    Settings settings = store.loadSettings();
    settings.muted = true;
    settings.handling.initialHold = true;
    settings.mode = "zen";
    store.saveSettings(settings);
    CHECK(home.read("config/settings.json") ==
          "\xEF\xBB\xBF// Mine\r\n{\r\n"
          "\t\"muted\" : true, // at night\r\n"
          "\t\"handling\": { \"das\": \"6f\", \"ihs\": true /* fast */ },\r\n"
          "\t\"mode\": \"zen\",\r\n}");
}

TEST_CASE("a misspelt setting is pointed out") {
    const test::Home home;
    home.write("config/settings.json", R"({"music_volme": 3})");
    Store store = home.start();
    CHECK(store.loadSettings() == Settings{});
    CHECK(test::isTold(store, R"(did you mean "music_volume"?)"));
}

TEST_CASE("a setting that stands outside its section is pointed out") {
    const test::Home home;
    home.write("config/settings.json", R"({"das": "100ms"})");
    Store store = home.start();
    CHECK(store.loadSettings() == Settings{});
    CHECK(test::isTold(store, R"(write it as "handling": {"das": ...})"));
}

TEST_CASE("two copies of the game keep each other's settings") {
    const test::Home home;
    Store first = home.start();
    Store second = home.start();
    first.saveSettings({.handling = {.das = 90ms}, .muted = true});
    second.saveSettings({.handling = {.arr = 0ms}, .theme = "night"});
    first.saveSettings({.handling = {.das = 80ms}, .muted = true});
    CHECK(home.start().loadSettings() ==
          Settings{.handling = {.das = 80ms, .arr = 0ms}, .muted = true, .theme = "night"});
}

} // namespace
} // namespace kickwell
